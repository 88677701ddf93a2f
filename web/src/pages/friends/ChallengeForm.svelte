<script lang="ts">
  import type { GameId } from "#rules";
  import * as t from "#text/friends";
  import { cardOf } from "#web/games/cards.ts";
  import GameChoice from "#web/games/GameChoice.svelte";
  import { goTo } from "#web/platform/addresses/navigation.ts";
  import { api } from "#web/platform/api.ts";
  import { challengePath } from "#web/play/challenge-path.ts";
  import { joinAs } from "#web/session/join-as.ts";
  import NamedForm from "./NamedForm.svelte";

  let { game = $bindable() }: { game: GameId } = $props();

  async function deal(name: string): Promise<void> {
    const request = { game, options: cardOf(game).localOptions?.() };
    await goTo(challengePath(await joinAs(name, () => api.createChallenge(request))));
  }
</script>

<NamedForm submitLabel={t.dealChallenge()} start={deal}><GameChoice bind:game /></NamedForm>

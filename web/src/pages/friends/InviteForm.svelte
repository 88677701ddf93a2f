<script lang="ts">
  import type { GameId } from "#rules";
  import * as t from "#text/friends";
  import { cardOf } from "#web/games/cards.ts";
  import GameChoice from "#web/games/GameChoice.svelte";
  import { loadGameUi } from "#web/games/load.ts";
  import { linkTo } from "#web/platform/addresses/links.ts";
  import { requestsFor, seatsFor } from "#web/play/seat-drafts.ts";
  import { startMatch } from "#web/play/start.ts";
  import { session } from "#web/session/session.svelte.ts";
  import NamedForm from "./NamedForm.svelte";

  let { game = $bindable() }: { game: GameId } = $props();

  async function invite(name: string): Promise<void> {
    const chosen = game;
    const [{ roles }] = await Promise.all([loadGameUi(chosen), session.setNameIfGiven(name)]);
    const seats = requestsFor(seatsFor("online", roles?.host));
    await startMatch({ game: chosen, options: cardOf(chosen).localOptions?.(), seats });
  }
</script>

<NamedForm submitLabel={t.createInvitation()} start={invite}><GameChoice bind:game /></NamedForm>
<p class="small"><a href={linkTo(`/play/${game}?way=online`)}>{t.setUpMore()}</a></p>

<style>
  p {
    margin-top: var(--space-4);
    text-align: center;
  }
</style>

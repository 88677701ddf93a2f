<script lang="ts">
  import { goto } from "$app/navigation";
  import type { GameId } from "#rules";
  import GameChoice from "#web/games/GameChoice.svelte";
  import { api } from "#web/platform/api.ts";
  import { challengePath } from "#web/play/challenge-path.ts";
  import { joinAs } from "#web/session/join-as.ts";
  import NamedForm from "./NamedForm.svelte";

  let { game = $bindable() }: { game: GameId } = $props();

  async function deal(name: string): Promise<void> {
    await goto(challengePath(await joinAs(name, () => api.createChallenge({ game }))));
  }
</script>

<NamedForm submitLabel="Deal a challenge" start={deal}><GameChoice bind:game /></NamedForm>

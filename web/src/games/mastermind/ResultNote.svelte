<script lang="ts">
  import { untrack } from "svelte";
  import { countGuesses } from "#messages/mastermind.ts";
  import type { View } from "#rules/mastermind/game.ts";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import type { Position } from "../game-ui.ts";
  import { bestWith } from "./best.ts";

  const end: Position<View> & { matchId: string } = $props();

  const { options, setter } = untrack(() => end.view);
  const best = resource(async () => (setter === null ? bestWith(options) : null));
</script>

{#if best.value?.matchId === end.matchId}
  <p><b>A new best with these options.</b></p>
{:else if best.value}
  <p class="muted">Your best with these options: {countGuesses(best.value.guesses)}.</p>
{/if}

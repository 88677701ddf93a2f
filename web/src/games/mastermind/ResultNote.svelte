<script lang="ts">
  import { untrack } from "svelte";
  import type { View } from "#rules/mastermind/game.ts";
  import * as t from "#text/mastermind-board";
  import { resource } from "#web/platform/loading/resource.svelte.ts";
  import type { Position } from "../game-ui.ts";
  import { bestWith } from "./best.ts";

  const end: Position<View> & { matchId: string } = $props();

  const { options, setter } = untrack(() => end.view);
  const best = resource(async () => (setter === null ? bestWith(options) : null));
</script>

{#if best.value?.matchId === end.matchId}
  <p><b>{t.newBest()}</b></p>
{:else if best.value}
  <p class="muted">{t.bestWithOptions({ count: best.value.guesses })}</p>
{/if}

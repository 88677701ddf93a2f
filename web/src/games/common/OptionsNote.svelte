<!-- What a player should know of a game's options before they begin, if there is anything. -->
<script lang="ts">
  import type { GameId } from "#rules";
  import { cardOf } from "../cards.ts";

  /** Without `options`, they are the standard ones. */
  const { game, options }: { game: GameId; options?: object | null } = $props();

  const note = $derived(cardOf(game).optionsNote?.(options ?? {}));
</script>

{#if note}<p class="small muted">{note}</p>{/if}

<script lang="ts">
  import type { GameId } from "#rules";
  import { cardOf } from "#web/games/cards.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { startMatch } from "#web/play/start.ts";
  import { isDaily, type Board } from "#web/standings/boards.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";

  /** The way to a game that counts for this board. */
  const { board }: { board: Board } = $props();

  const start = action((game: GameId) => startMatch({ game, seats: [...cardOf(game).quickSeats] }));
</script>

{#if board.game === "overall" || isDaily(board)}
  <Button variant="primary" href="/daily">Play the daily</Button>
{:else}
  {const game = $derived(board.game)}
  <Button variant="primary" busy={start.busy} onclick={() => start.run(game)}>
    Play a ranked game
  </Button>
  <FieldError error={start.error} />
{/if}

<script lang="ts">
  import type { GameId } from "#rules";
  import * as t from "#text/leaderboard-page";
  import { cardOf } from "#web/games/cards.ts";
  import { action } from "#web/platform/loading/resource.svelte.ts";
  import { startMatch } from "#web/play/start.ts";
  import { isDaily, type Board } from "#web/standings/boards.ts";
  import Button from "#web/ui/Button.svelte";
  import FieldError from "#web/ui/FieldError.svelte";

  /** The way to a game that counts for this board. */
  const { board }: { board: Board } = $props();

  // Without the card's `localOptions`, since only the standard options are ranked.
  const start = action((game: GameId) => startMatch({ game, seats: [...cardOf(game).quickSeats] }));
</script>

{#if board.game === "overall" || isDaily(board)}
  <Button variant="primary" href="/daily">{t.playDaily()}</Button>
{:else}
  {const game = $derived(board.game)}
  <Button variant="primary" busy={start.busy} onclick={() => start.run(game)}>
    {t.playRanked()}
  </Button>
  <FieldError error={start.error} />
{/if}

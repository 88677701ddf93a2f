<!-- Goes on sending the moves of tables that the player has left, and says how that ends. -->
<script lang="ts">
  import { page } from "$app/state";
  import { backOff } from "#api/transport.ts";
  import { cameTooLate, deliver } from "#referee/delivery.ts";
  import { isLocalId } from "#referee/ids.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import * as t from "#text/shell";
  import { sendMove } from "#web/platform/api.ts";
  import { waitFor } from "#web/platform/browser/wait-for.ts";
  import { messageOf } from "#web/platform/loading/faults.ts";
  import { dropUnsent, unsentMoves, type UnsentMove } from "#web/play/unsent-moves.ts";
  import Banner from "#web/ui/Banner.svelte";
  import Sentence from "#web/ui/Sentence.svelte";

  const FIRST_RETRY_MS = 200;

  let delayed = $state.raw<UnsentMove>();
  let lost = $state.raw<{ move: UnsentMove; error: unknown }>();

  // An open table sends its own.
  $effect(() => {
    const { id } = page.params;
    const leaving = new AbortController();
    const moves = unsentMoves().filter(({ matchId }) => matchId !== id && !isLocalId(matchId));
    delayed = undefined;
    void sendAll(moves, leaving.signal);
    return () => leaving.abort();
  });

  async function sendAll(moves: readonly UnsentMove[], signal: AbortSignal): Promise<void> {
    for (const move of moves) {
      try {
        await deliver(
          () => sendMove(move.matchId, move.request),
          async (_, attempt) => {
            if (!signal.aborted) delayed = move;
            await waitFor(backOff(FIRST_RETRY_MS, attempt), window, "online");
            signal.throwIfAborted();
          },
        );
      } catch (error) {
        if (signal.aborted) return;
        lost = { move, error };
      }
      dropUnsent(move.request);
      delayed = undefined;
    }
  }
</script>

{#snippet news({ matchId, game }: UnsentMove, message: typeof t.moveDelayed)}
  <Sentence of={message({ game: GAME_TITLES[game] })} match="/match/{matchId}" />
{/snippet}

{#if lost}
  <Banner icon="alert" onclose={() => (lost = undefined)}>
    {#if cameTooLate(lost.error)}
      {@render news(lost.move, t.moveTooLate)}
    {:else}
      {@render news(lost.move, t.moveNotPlayed)}
      {messageOf(lost.error)}
    {/if}
  </Banner>
{:else if delayed && page.route.id !== "/match/[id]"}
  <Banner icon="offline">{@render news(delayed, t.moveDelayed)}</Banner>
{/if}

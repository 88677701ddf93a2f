<!-- Goes on sending the moves of tables that the player has left, and says how that ends. -->
<script lang="ts">
  import { page } from "$app/state";
  import { backOff } from "#api/transport.ts";
  import { cameTooLate, deliver } from "#referee/delivery.ts";
  import { isLocalId } from "#referee/ids.ts";
  import { GAME_TITLES } from "#rules/titles.ts";
  import { sendMove } from "#web/platform/api.ts";
  import { waitFor } from "#web/platform/browser/wait-for.ts";
  import { messageOf } from "#web/platform/loading/faults.ts";
  import { dropUnsent, unsentMoves, type UnsentMove } from "#web/play/unsent-moves.ts";
  import Banner from "#web/ui/Banner.svelte";

  const FIRST_RETRY_MS = 200;

  let delayed = $state.raw<UnsentMove>();
  let lost = $state.raw<{ move: UnsentMove; why: string }>();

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
        const why = cameTooLate(error) ? "came too late." : `was not played. ${messageOf(error)}`;
        lost = { move, why };
      }
      dropUnsent(move.request);
      delayed = undefined;
    }
  }
</script>

{#snippet yourMove({ matchId, game }: UnsentMove)}
  Your move in <a href="/match/{matchId}">{GAME_TITLES[game]}</a>
{/snippet}

{#if lost}
  <Banner icon="alert" onclose={() => (lost = undefined)}>
    {@render yourMove(lost.move)}
    {lost.why}
  </Banner>
{:else if delayed && !page.url.pathname.startsWith("/match/")}
  <Banner icon="offline">
    {@render yourMove(delayed)} will be sent when the server can be reached.
  </Banner>
{/if}

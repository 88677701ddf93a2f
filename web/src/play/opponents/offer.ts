import type { OfferRequest } from "#api/matches/schemas.ts";
import type { GameId } from "#rules";
import { api } from "#web/platform/api.ts";
import { asPlayer } from "#web/session/session.svelte.ts";
import { openMatch } from "../start.ts";
import { search } from "./search.svelte.ts";
import { searching } from "./searching.svelte.ts";

/** Takes a stranger's offer of a game at a day a move, or leaves one, in place of a live search. */
export async function openOffer(game: GameId, request?: OfferRequest): Promise<void> {
  const match = await asPlayer(() => api.offer(game, request));
  const wasSearching = searching.game === game;
  if (wasSearching) void search.stop();
  await openMatch(match, { replace: wasSearching });
}

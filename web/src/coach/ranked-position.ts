// The site's own solvers say nothing of a position that the viewer is playing for a board.
import { SPOILERS } from "#engines/spoilers.ts";
import type { GameId } from "#rules";
import * as t from "#text/coach";
import { api } from "#web/platform/api.ts";
import { keepRankedViews, rankedViews } from "#web/play/ranked/ranked-views.ts";
import { session } from "#web/session/session.svelte.ts";

export const RANKED_POSITION = t.rankedPosition;

const FRESH_MS = 10_000;

/** A slow network must not hold a hint up for long. */
const LONGEST_WAIT_MS = 2000;

const fetched = new Map<GameId, { readonly until: number; readonly done: Promise<unknown> }>();

/** `position` is a view, or as much of one as the game's `spoils` reads. */
export async function isInRankedPlay(game: GameId, position: object): Promise<boolean> {
  if (!session.player) return false;
  await refresh(game);
  return rankedViews(game).some(({ view }) => SPOILERS[game].spoils(position, view));
}

function refresh(game: GameId): Promise<unknown> {
  const last = fetched.get(game);
  if (last && last.until > performance.now()) return last.done;
  const stored = api.rankedMatches(game).then(
    (matches) => keepRankedViews(game, matches),
    () => undefined,
  );
  const done = Promise.race([
    stored,
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);
  fetched.set(game, { until: performance.now() + FRESH_MS, done });
  return done;
}

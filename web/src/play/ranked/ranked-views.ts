// The player's ranked games in play. They are kept in storage, so that hints decline them offline too.
import type { Match } from "#api";
import type { GameId } from "#rules";
import { readStored, writeStored } from "#web/platform/storage/storage.ts";

interface RankedView {
  readonly id: string;
  readonly view: object;
}

const VIEWS_KEPT = 20;

const keyOf = (game: GameId): string => `own:ranked-views:${game}`;

export function rankedViews(game: GameId): RankedView[] {
  const isList = (value: unknown): value is RankedView[] => Array.isArray(value);
  return readStored(keyOf(game), isList) ?? [];
}

/** For when a ranked game has moved on, or ended, in this tab. */
export function noteRankedPlay(match: Match): void {
  const others = rankedViews(match.game).filter(({ id }) => id !== match.id);
  keepRankedViews(match.game, [match], others);
}

export function keepRankedViews(
  game: GameId,
  matches: readonly Match[],
  others: readonly RankedView[] = [],
): void {
  const playing = matches.flatMap(({ id, view, status }) =>
    view && status.phase === "playing" ? [{ id, view }] : [],
  );
  const views = [...playing, ...others].slice(0, VIEWS_KEPT);
  writeStored(keyOf(game), views.length > 0 ? views : null);
}

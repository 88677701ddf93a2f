// The one thing that a result's score is set beside.
import type { DailyTotals, Match, Placing } from "#api";
import { FEWEST_RANKED } from "#api/leaderboards/boards.ts";
import type { GameId } from "#rules";
import { GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/result";
import { scoringOf } from "#web/games/scoring.ts";
import { rounded } from "#web/platform/format/numbers.ts";
import type { Board } from "#web/standings/boards.ts";
import { isPersonalBest } from "#web/standings/daily/milestones.ts";
import { placeText, playersBeside } from "#web/standings/place-text.ts";

export interface Comparison {
  readonly text: string;
  readonly isBest?: true;
}

const personalBest = (): Comparison => ({ text: t.personalBest(), isBest: true });

const isAmongEnough = (placing: Placing | null): placing is Placing =>
  placing !== null && playersBeside(placing.total, placing.isListed) >= FEWEST_RANKED;

/** `placing` is on the board of the daily's own day. */
export function compareDaily(
  game: GameId,
  day: string,
  totals: DailyTotals | undefined,
  placing: Placing | null,
): Comparison {
  if (isPersonalBest(totals, day)) return personalBest();
  if (isAmongEnough(placing)) return { text: t.placeSoFar({ place: placeText(placing) }) };
  if (!totals || totals.played === 1) return { text: t.firstDaily({ title: GAME_TITLES[game] }) };
  return { text: t.yourAverage({ score: scoringOf(game).day.phrase(rounded(totals.mean)) }) };
}

/** `placing` is on the game's lasting board, and `scored` counts the player's games that have a score. */
export function compareRanked(
  { id }: Pick<Match, "id">,
  { period, measure }: Board,
  placing: Placing | null,
  { scored, mean }: { readonly scored: number; readonly mean: number | null },
): Comparison | null {
  const first = { text: t.beatNextTime() };
  if (period === "average") {
    if (placing) return { text: t.lastTenAverage({ score: measure.phrase(placing.entry.score) }) };
    if (mean === null) return null;
    return scored > 1 ? { text: t.yourAverage({ score: measure.phrase(mean) }) } : first;
  }
  if (!placing) return null;
  const { score, matchId, rating } = placing.entry;
  if (rating) return { text: t.yourRatingIs({ rating: score }) };
  if (matchId !== id) return { text: t.yourBestIs({ score: measure.phrase(score) }) };
  if (scored > 1) return personalBest();
  return isAmongEnough(placing) ? { text: t.placeOfAllTime({ place: placeText(placing) }) } : first;
}

// The one thing that a result's score is set beside.
import type { DailyTotals, Match, Placing } from "#api";
import { FEWEST_RANKED } from "#api/leaderboards/boards.ts";
import type { GameId } from "#rules";
import { GAME_TITLES } from "#rules/titles.ts";
import { scoringOf } from "#web/games/scoring.ts";
import { rounded } from "#web/platform/format/numbers.ts";
import type { Board } from "#web/standings/boards.ts";
import { isPersonalBest } from "#web/standings/daily/milestones.ts";
import { placeText, playersBeside } from "#web/standings/place-text.ts";

export interface Comparison {
  readonly text: string;
  readonly isBest?: true;
}

const PERSONAL_BEST: Comparison = { text: "A personal best", isBest: true };

const isAmongEnough = (placing: Placing | null): placing is Placing =>
  placing !== null && playersBeside(placing.total, placing.isListed) >= FEWEST_RANKED;

/** `placing` is on the board of the daily's own day. */
export function compareDaily(
  game: GameId,
  day: string,
  totals: DailyTotals | undefined,
  placing: Placing | null,
): Comparison {
  if (isPersonalBest(totals, day)) return PERSONAL_BEST;
  if (isAmongEnough(placing)) return { text: `${placeText(placing)} so far` };
  if (!totals || totals.played === 1) return { text: `Your first ${GAME_TITLES[game]} daily` };
  return { text: `Your average is ${scoringOf(game).day.phrase(rounded(totals.mean))}` };
}

/** `placing` is on the game's lasting board, and `scored` counts the player's games that have a score. */
export function compareRanked(
  { id }: Pick<Match, "id">,
  { period, measure }: Board,
  placing: Placing | null,
  { scored, mean }: { readonly scored: number; readonly mean: number | null },
): Comparison | null {
  const first = { text: "Your score to beat next time" };
  if (period === "average") {
    if (placing) return { text: `Your last ten average ${measure.phrase(placing.entry.score)}` };
    if (mean === null) return null;
    return scored > 1 ? { text: `Your average is ${measure.phrase(mean)}` } : first;
  }
  if (!placing) return null;
  const { score, matchId, rating } = placing.entry;
  if (rating) return { text: `Your rating is ${score}` };
  if (matchId !== id) return { text: `Your best is ${measure.phrase(score)}` };
  if (scored > 1) return PERSONAL_BEST;
  return isAmongEnough(placing) ? { text: `${placeText(placing)} of all time` } : first;
}

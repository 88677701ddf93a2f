import type { Profile } from "#api";
import { listed } from "#rules/text.ts";
import { GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/session-recovery";

/** What a player would lose with this browser: "a streak of 3 days and a best in Yahtzee". */
export function stakesOf({ streak, bests }: Pick<Profile, "streak" | "bests">): string | null {
  const games = (isRated: boolean): string[] => [
    ...new Set(
      bests.filter(({ rating }) => !!rating === isRated).map(({ game }) => GAME_TITLES[game]),
    ),
  ];
  const stakes = [
    streak.current > 0 && t.withStreak({ days: streak.current }),
    games(true).length > 0 && t.withRating({ games: listed(games(true)) }),
    games(false).length > 0 && t.withBest({ games: listed(games(false)) }),
  ].filter((stake) => stake !== false);
  return stakes.length > 0 ? listed(stakes) : null;
}

type Stake = "streak" | "rating" | "scores";

/** What they would miss the most. */
export function chiefStakeOf({ streak, bests }: Pick<Profile, "streak" | "bests">): Stake | null {
  if (streak.current > 0) return "streak";
  if (bests.some(({ rating }) => rating)) return "rating";
  return bests.length > 0 || streak.best > 0 ? "scores" : null;
}

import type { BoardGame, BoardName, Period } from "#api";
import type { GradedLevel } from "#engines/skill.ts";

const LEVELS = ["perfect", "hard", "medium"] as const;

type Marks = readonly [perfect: number, hard: number, medium: number];

/** Mean scores, from `npm run bench -- --only bot-marks`. Connect Four's last are the bots' ratings. */
const MARKS: Partial<Record<BoardGame, Partial<Record<Period, Marks>>>> = {
  overall: { today: [360, 346, 274] },
  adagrams: { today: [100, 97, 71], "all-time": [59, 47, 33] },
  yahtzee: { today: [251, 237, 218], "all-time": [251, 237, 218] },
  mastermind: { today: [10, 11, 12], average: [3.2, 3.7, 4.1] },
  "connect-four": { today: [100, 99, 63], "all-time": [2458, 1783, 1500] },
};

const DAYS_THAT_COUNT = 5;

/** What each bot would usually score on a board, best first. */
export function marksOn({ game, period }: BoardName): { level: GradedLevel; score: number }[] {
  const scores =
    period === "week"
      ? MARKS[game]?.today?.map((day) => day * DAYS_THAT_COUNT)
      : MARKS[game]?.[period];
  return LEVELS.flatMap((level, index) => {
    const score = scores?.[index];
    return score === undefined ? [] : [{ level, score }];
  });
}

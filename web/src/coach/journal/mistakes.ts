import type { Puzzle } from "#engines";

/** One of the player's own mistakes, as a puzzle that comes back until it is solved. */
export interface Mistake {
  /** It is posed afresh when it is shown, and so worded in the reader's language of that day. */
  readonly puzzle: Puzzle;
  readonly dueAt: number;
  /** How often it has been tried and missed. */
  readonly misses: number;
}

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
/** After each miss. The answer has just been shown, so asking again at once would test nothing. */
const INTERVALS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY];
const MOST_KEPT = 30;

export function isSame(one: Puzzle, other: Puzzle): boolean {
  return JSON.stringify(one.view) === JSON.stringify(other.view);
}

function wordless(puzzle: Puzzle): Puzzle {
  return { ...puzzle, task: "", reason: "" };
}

export function withMistakes(
  mistakes: readonly Mistake[],
  puzzles: readonly Puzzle[],
  now: number,
): Mistake[] {
  const added = puzzles
    .filter((puzzle) => !mistakes.some((known) => isSame(known.puzzle, puzzle)))
    .map((puzzle) => ({ puzzle: wordless(puzzle), dueAt: now, misses: 0 }));
  return [...mistakes, ...added].slice(-MOST_KEPT);
}

/** Those that have waited longest come first. */
export function dueAmong(mistakes: readonly Mistake[], now: number): Mistake[] {
  return mistakes.filter(({ dueAt }) => dueAt <= now).sort((a, b) => a.dueAt - b.dueAt);
}

/** `isSolved` is for the first try alone. */
export function afterAttempt(
  mistakes: readonly Mistake[],
  puzzle: Puzzle,
  isSolved: boolean,
  now: number,
): Mistake[] {
  return mistakes.flatMap((mistake) => {
    if (!isSame(mistake.puzzle, puzzle)) return mistake;
    if (isSolved) return [];
    const wait = INTERVALS[mistake.misses] ?? Math.max(...INTERVALS);
    return { puzzle: wordless(puzzle), dueAt: now + wait, misses: mistake.misses + 1 };
  });
}

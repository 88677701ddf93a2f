// Which puzzle comes next, and how far the player has got with it.
import { DAY } from "#api/days.ts";
import type { Grade, Puzzle } from "#engines";
import type { AnyMove } from "#rules";
import * as t from "#text/learn";
import { dueAmong, isSame, type Mistake } from "#web/coach/journal/mistakes.ts";
import { waitText } from "#web/platform/format/dates.ts";

/** New puzzles of a grade, with the player's mistakes among them, or those mistakes alone. */
export type Course = Grade | "own";

/** Plain data, so that Back and a reload can find it. */
export interface Sitting {
  readonly course: Course;
  readonly puzzle: Puzzle;
  /** Whether it comes from one of the player's games. */
  readonly isOwn: boolean;
  /** For a mistake that is tried before it is due. Its answer is too fresh for the try to count. */
  readonly restsUntil: number | null;
  /** On a course of mistakes alone: those that have been shown, this one included. */
  readonly shown: readonly Puzzle[];
  readonly hasTried: boolean;
  readonly ending: { readonly isSolved: boolean; readonly move: AnyMove } | null;
}

interface Setter {
  deal(grade: Grade): Promise<Puzzle>;
  pose(stored: Puzzle): Promise<Puzzle | null>;
}

/** `null` when a course of mistakes has shown them all. */
export async function nextSitting(
  course: Course,
  last: Sitting | null,
  mistakes: readonly Mistake[],
  setter: Setter,
  now = Date.now(),
): Promise<Sitting | null> {
  const untried = { course, restsUntil: null, shown: [], hasTried: false, ending: null };
  // A stored puzzle has the words of the release that made it, so it is posed afresh.
  const ownSitting = async ({ puzzle, dueAt }: Mistake): Promise<Sitting> => ({
    ...untried,
    puzzle: { ...puzzle, ...(await setter.pose(puzzle)), view: puzzle.view },
    isOwn: true,
    restsUntil: dueAt > now ? dueAt : null,
  });

  if (course === "own") {
    const shown = last?.course === course ? last.shown : [];
    const unseen = mistakes.filter(({ puzzle }) => !shown.some((seen) => isSame(seen, puzzle)));
    const [own] = dueAmong(unseen, Infinity);
    return own ? { ...(await ownSitting(own)), shown: [...shown, own.puzzle] } : null;
  }
  // The player's own mistakes take turns with new puzzles, so that neither crowds the other out.
  const [own] = last?.isOwn ? [] : dueAmong(mistakes, now);
  return own ? ownSitting(own) : { ...untried, puzzle: await setter.deal(course), isOwn: false };
}

/** "10 min", "3 days", in the form that follows "in". */
export function timeUntil(dueAt: number, now = Date.now()): string {
  const wait = dueAt - now;
  return wait < DAY / 2 ? waitText(wait) : t.daysToWait({ days: Math.round(wait / DAY) });
}

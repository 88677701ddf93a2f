import type { Random } from "#rules";
import { WORK_LIMIT, columnReaches, valueOf, type Oracle } from "./analysis.ts";
import { BOOK_TOKENS } from "./book.ts";
import { fallibleColumn } from "./fallible-bot.ts";
import { byAppeal } from "./intuition.ts";
import { tokenCount, winsAtOnce, type Position } from "./position.ts";
import { possibleScores } from "./score.ts";
import type { Budget } from "./solver.ts";

/** Nodes for the fastest win or the longest defence, once the outcome is safe. */
const POLISH_NODES = 500_000;
/** So early, only a quick win or loss is within reach, and a reply should come at once. */
const OPENING_POLISH_NODES = 50_000;
const FIRST_SHARE = 2_000;
const NOISE = 32;

/**
 * Tries the columns in turn with a growing share of the budget. The table keeps what each try
 * found, so one hard column never hides an easy one.
 */
function columnScoring(
  oracle: Oracle,
  position: Position,
  columns: readonly number[],
  target: number,
  budget: Budget,
): number | undefined {
  const open = new Set(columns);
  for (let share = FIRST_SHARE; open.size > 0 && budget.nodes > 0; share *= 2) {
    for (const column of open) {
      const granted = Math.min(share, budget.nodes);
      const part = { nodes: granted };
      const reached = columnReaches(oracle, position, column, target, part);
      budget.nodes -= granted - part.nodes;
      if (reached) return column;
      if (reached === false) open.delete(column);
    }
  }
  return undefined;
}

/** A column that keeps the position's value, unless the search has none to recommend. */
function provenColumn(
  oracle: Oracle,
  position: Position,
  columns: readonly number[],
  budget: Budget,
): number | undefined {
  const win = columns.find((column) => winsAtOnce(position, column));
  if (win !== undefined) return win;
  const value = valueOf(oracle, position, budget);
  if (value === undefined) return undefined;

  const inBook = tokenCount(position) < BOOK_TOKENS;
  const scores = possibleScores(position, value);
  // The book gives this position's value but not its move. One search from here finds a move sooner
  // than a search of each column, and leaves it in the table.
  if (!inBook && value >= 0) oracle.solver.reaches(position, value, budget);
  // Every column keeps a loss, so that alone recommends none.
  const safe = value < 0 ? undefined : columnScoring(oracle, position, columns, value, budget);

  const polish = { nodes: inBook ? OPENING_POLISH_NODES : POLISH_NODES };
  const { lower, upper } = oracle.solver.narrow(position, scores, polish);
  // A cut-off search would defend a lost opening the same way every time, and a line learnt by
  // heart would always win.
  if (inBook && value < 0 && lower < upper) return undefined;
  if (lower === scores.lower) return safe;
  return columnScoring(oracle, position, columns, lower, { nodes: POLISH_NODES }) ?? safe;
}

/** Where the search has no answer, it plays as the hard bot does. */
export function perfectColumn(
  oracle: Oracle,
  position: Position,
  random: Random,
  budget: Budget = { nodes: WORK_LIMIT },
): number {
  return (
    provenColumn(oracle, position, byAppeal(position, NOISE, random), budget) ??
    fallibleColumn(oracle.solver, "hard", position, random)
  );
}

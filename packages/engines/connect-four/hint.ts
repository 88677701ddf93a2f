import { WORK_LIMIT, valueOf, type Oracle } from "./analysis.ts";
import { BOOK_TOKENS, type Value } from "./book.ts";
import type { ColumnHint, ConnectFourHint } from "./facts.ts";
import { drop, isLost, openColumns, tokenCount, type Position } from "./position.ts";
import { VALUE_NAMES, movesToEnd, negate, possibleScores } from "./score.ts";
import type { Budget } from "./solver.ts";
import { hintText } from "./wording.ts";

interface Rating {
  readonly column: number;
  readonly value: Value | undefined;
  readonly moves?: number;
}

/** Nodes for counting the moves to a column's end: a quick end, or any that is within reach. */
const COUNTING_NODES = { quick: 30_000, full: 200_000 };
/** A step is short, so that a new question never waits long. */
const EXPLORING = { first: 3000, step: 400_000, steps: 60 };

function rate(
  oracle: Oracle,
  position: Position,
  column: number,
  budget: Budget,
  nodes: number,
): Rating {
  const child = drop(position, column);
  if (isLost(child)) return { column, value: 1, moves: 1 };
  const reply = valueOf(oracle, child, budget);
  if (reply === undefined || reply === 0) return { column, value: reply };
  const { lower, upper } = oracle.solver.narrow(child, possibleScores(child, reply), { nodes });
  const value = negate(reply);
  return lower === upper
    ? { column, value, moves: movesToEnd(position, negate(lower)) }
    : { column, value };
}

/** An end too far off to count ranks as slow, and an unknown column just above a known loss. */
function merit({ value, moves = 50 }: Rating): number {
  return value === undefined ? -1 : value * (100 - moves);
}

function hintFrom(ratings: readonly Rating[]): ConnectFourHint {
  const highest = Math.max(...ratings.map(merit));
  const columns = ratings.map((rating): ColumnHint => ({
    ...rating,
    value: rating.value === undefined ? "unknown" : VALUE_NAMES[rating.value],
    best: merit(rating) === highest,
  }));
  const estimate = columns.some(({ value }) => value === "unknown");
  return { text: hintText(columns), columns, estimate };
}

export function hintFor(
  oracle: Oracle,
  position: Position,
  budget: Budget = { nodes: 2 * WORK_LIMIT },
): ConnectFourHint {
  const { quick, full } = COUNTING_NODES;
  const ratings = openColumns(position).map((it) => rate(oracle, position, it, budget, quick));
  // In the book, only a quick end is within reach.
  if (tokenCount(position) < BOOK_TOKENS) return hintFrom(ratings);

  // A longer count can change the advice only among the columns of the best value.
  const best = Math.max(...ratings.map(({ value = -1 }) => value));
  const countOn = (rating: Rating): Rating =>
    rating.value === best && rating.moves === undefined
      ? rate(oracle, position, rating.column, budget, full)
      : rating;
  return hintFrom(ratings.map(countOn));
}

/**
 * Every column's value at once, and then again after each step of counting moves. The table keeps
 * what a step found, so the next one carries on from there.
 */
export function* explore(oracle: Oracle, position: Position): Generator<ConnectFourHint> {
  const budget = { nodes: 2 * WORK_LIMIT };
  const { first, step, steps } = EXPLORING;
  const ratings = openColumns(position).map((it) => rate(oracle, position, it, budget, first));
  yield hintFrom(ratings);
  for (let taken = 0; taken < steps; taken++) {
    const uncounted = ratings.filter(({ value, moves }) => value && moves === undefined);
    const next = uncounted[taken % uncounted.length];
    if (!next) return;
    ratings[ratings.indexOf(next)] = rate(oracle, position, next.column, budget, step);
    yield hintFrom(ratings);
  }
}

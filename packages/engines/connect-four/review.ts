import { itemAt, plural, type Seat } from "#rules";
import { playerOf, type Move, type View } from "#rules/connect-four/index.ts";
import type { Chart, Decision, FinishedMatch, PlayedMove, Progress, Review } from "../engine.ts";
import { WORK_LIMIT, columnReaches, valueOf, type Oracle } from "./analysis.ts";
import { positionOf } from "./boards.ts";
import type { Value } from "./book.ts";
import { openColumns, winsAtOnce } from "./position.ts";
import { VALUE_NAMES, negate } from "./score.ts";
import { capitalised, nameColumns } from "./wording.ts";

/** A move with the reviewed seat's prospects on either side of it, if they could be worked out. */
interface Turn extends PlayedMove<Move, View> {
  readonly number: number;
  readonly from: Value | undefined;
  readonly to: Value | undefined;
  /** The columns that keep the value, for a move of the reviewed seat that did not. */
  readonly better: readonly number[];
}

function swing({ from, to }: Pick<Turn, "from" | "to">): number {
  return from === undefined || to === undefined ? 0 : to - from;
}

function nameOf(value: Value | undefined): string {
  return value === undefined ? "unknown" : VALUE_NAMES[value];
}

function change({ from, to }: Turn): string {
  return `a ${nameOf(from)} into a ${nameOf(to)}`;
}

function prospects(oracle: Oracle, view: View, seat: Seat, nodes: number): Value | undefined {
  const other = view.next !== playerOf(seat);
  const winner = view.winningCells[0];
  if (winner) return view.board[winner.row - 1]?.[winner.column - 1] === playerOf(seat) ? 1 : -1;
  const value = valueOf(oracle, positionOf(view.board, view.next), { nodes });
  return value !== undefined && other ? negate(value) : value;
}

function columnsKeeping(oracle: Oracle, view: View, value: Value, nodes: number): number[] {
  const position = positionOf(view.board, view.next);
  const budget = { nodes };
  return openColumns(position).filter((column) =>
    columnReaches(oracle, position, column, value, budget),
  );
}

function verdictOn(turn: Turn): string {
  if (turn.from === undefined || turn.to === undefined) return "Too deep to solve here";
  if (swing(turn) < 0) return `Turned ${change(turn)}`;
  if (turn.after.winningCells.length > 0) return "Won the game";
  return turn.from < 0 ? "Already lost to perfect play" : `Kept the ${nameOf(turn.from)}`;
}

function notesOn(turn: Turn, previous: Turn | undefined): string[] {
  const position = positionOf(turn.before.board, turn.before.next);
  const wins = openColumns(position).filter((column) => winsAtOnce(position, column));
  return [
    previous && swing(previous) > 0
      ? [`Your opponent's column ${previous.move.column} had turned ${change(previous)} for you.`]
      : [],
    wins.length > 0 && !wins.includes(turn.move.column)
      ? [`${capitalised(nameColumns(wins))} would have won at once.`]
      : [],
  ].flat();
}

function decisionOn(turn: Turn, previous: Turn | undefined): Decision {
  const played = `Column ${turn.move.column}`;
  const cost = negate(swing(turn));
  const unnamed = cost > 0 && turn.better.length === 0;
  const best = unnamed ? "Another column" : capitalised(nameColumns(turn.better));
  const options = { board: turn.before.board, first: turn.before.next };
  return {
    index: turn.index,
    title: `Move ${turn.number}`,
    played,
    best: cost > 0 ? best : played,
    cost,
    verdict: verdictOn(turn),
    estimate: unnamed || turn.from === undefined || turn.to === undefined,
    notes: notesOn(turn, previous),
    ...(cost > 0 && { retry: { options, level: "perfect" } }),
  };
}

function chartOf(values: readonly (Value | undefined)[]): Chart {
  return {
    title: "Your result with perfect play from each position",
    xLabel: "Move",
    yLabel: "Result",
    labels: values.map((_, number) => (number === 0 ? "Start" : String(number))),
    series: [{ name: "With perfect play", values: values.map((value) => value ?? 0) }],
    ticks: ([-1, 0, 1] as const).map((value) => ({ value, label: capitalised(nameOf(value)) })),
  };
}

function summarise(slips: readonly Turn[], estimate: boolean): string {
  const worst = slips.toSorted((a, b) => swing(a) - swing(b))[0];
  if (worst) {
    const count = `You made ${plural(slips.length, "move")} that changed the outcome.`;
    return `${count} Move ${worst.number} turned ${change(worst)}.`;
  }
  return estimate
    ? "None of your moves that could be solved changed the outcome."
    : "None of your moves changed the outcome.";
}

export function reviewMatch(
  oracle: Oracle,
  match: FinishedMatch<Move, View>,
  seat: Seat,
  onProgress?: Progress,
  nodesEach = 2 * WORK_LIMIT,
): Review {
  const turns: Turn[] = [];
  const last = prospects(oracle, match.view, seat, nodesEach);
  // From the end, so that each position finds what follows it in the table.
  for (let number = match.moves.length; number > 0; number--) {
    const move = itemAt(match.moves, number - 1);
    const to = turns[0] ? turns[0].from : last;
    const from = prospects(oracle, move.before, seat, nodesEach);
    const slipped = from !== undefined && swing({ from, to }) < 0;
    const better = slipped ? columnsKeeping(oracle, move.before, from, nodesEach) : [];
    turns.unshift({ ...move, number, from, to, better });
    onProgress?.(turns.length / (match.moves.length + 1));
  }
  onProgress?.(1);

  const values = [...turns.map(({ from }) => from), last];
  const decisions = turns.flatMap((turn, index) =>
    turn.seat === seat ? [decisionOn(turn, turns[index - 1])] : [],
  );
  const slips = turns.filter((turn) => swing(turn) < 0);
  const gifts = turns.filter((turn) => swing(turn) > 0);
  const estimate = values.includes(undefined) || decisions.some((decision) => decision.estimate);
  return {
    summary: summarise(slips, estimate),
    figures: [
      { label: "From the start, with perfect play", value: capitalised(nameOf(values[0])) },
      { label: "Your moves that changed the outcome", value: String(slips.length) },
      { label: "Your opponent's moves that did", value: String(gifts.length) },
    ],
    chart: chartOf(values),
    decisions,
    estimate,
  };
}

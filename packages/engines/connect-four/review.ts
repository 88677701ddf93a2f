import { sum, type Seat } from "#rules";
import { playerOf, type Move, type View } from "#rules/connect-four/index.ts";
import type { FinishedMatch, PlayedMove, Progress, Review } from "../engine.ts";
import { bestMomentOf, wordReview } from "../findings.ts";
import { skillOf, type BotLosses } from "../skill.ts";
import { WORK_LIMIT, columnReaches, valueOf, type Oracle } from "./analysis.ts";
import { positionOf } from "./boards.ts";
import type { Value } from "./book.ts";
import { fastestWin } from "./daily.ts";
import type { ConnectFourChoice, Feat, GameFacts, Oversight, Swing } from "./facts.ts";
import { oversightIn, threatsIn } from "./oversights.ts";
import { drop, openColumns, type Position } from "./position.ts";
import { negate, winIn } from "./score.ts";
import { REVIEW_WORDING } from "./wording.ts";

interface Turn extends Swing {
  readonly played: PlayedMove<Move, View>;
  readonly number: number;
  /** For the reviewed seat's move in a game that is not lost: the columns that keep its value. */
  readonly sound: readonly number[];
}

/** What a mistake weighs. The easier it was to see, the more, and a lost game is no excuse. */
const WEIGHTS: Readonly<Record<Oversight, number>> = {
  "missed-win": 1,
  "missed-block": 1,
  "gave-win": 0.8,
  "allowed-trap": 0.5,
  "missed-trap": 0.4,
};
/** For each step from a win towards a loss that nobody could be expected to foresee. */
const SUBTLE_WEIGHT = 0.03;
/** For missing or allowing a win of up to seven moves. */
const SHORT_WIN_WEIGHT = 0.25;
/** The weight of mistakes for each move. */
const BOT_LOSSES: BotLosses = { hard: 0.006, medium: 0.018, easy: 0.07 };
const FEWEST_MOVES = 3;
/** In moves: a loss this near is a mistake, if another column would have lasted beyond that. */
const COLLAPSE = { within: 4, against: 6 };
/** The cost of a mistake that did not change the outcome. */
const HARMLESS_COST = 0.5;
/** For what is only good to know: whether a move was the only one, or a win was short. */
const DETAIL_NODES = 200_000;
const MERITS: Readonly<Record<Feat, number>> = {
  "only-move": 4,
  trap: 5,
  four: 3,
  block: 2,
  sound: 1,
};

function gainIn({ from, to }: Swing): number {
  return from === null || to === null ? 0 : to - from;
}

function prospects(oracle: Oracle, view: View, seat: Seat, nodes: number): Value | null {
  const other = view.next !== playerOf(seat);
  const winner = view.winningCells[0];
  if (winner) return view.board[winner.row - 1]?.[winner.column - 1] === playerOf(seat) ? 1 : -1;
  const value = valueOf(oracle, positionOf(view.board, view.next), { nodes }) ?? null;
  return value !== null && other ? negate(value) : value;
}

/** `unknown` is the answer for a column that the search can't settle. */
function columnsKeeping(
  oracle: Oracle,
  view: View,
  value: Value,
  nodes: number,
  unknown: boolean,
): number[] {
  const position = positionOf(view.board, view.next);
  const budget = { nodes };
  return openColumns(position).filter(
    (column) => columnReaches(oracle, position, column, value, budget) ?? unknown,
  );
}

function featIn({ played: { before, after }, column, sound }: Turn): Feat | null {
  const position = positionOf(before.board, before.next);
  if (after.winningCells.length > 0) return "four";
  if (sound.length > 0 && threatsIn(drop(position, column)).length > 1) return "trap";
  if (threatsIn(position).join() === String(column)) return "block";
  if (sound.length === 1 && openColumns(position).length > 2) return "only-move";
  return sound.length > 0 ? "sound" : null;
}

/** For a move that brings a lost game to a quick end: the columns that would not have. */
function longerDefences({ solver }: Oracle, position: Position, column: number): number[] {
  const losesWithin = (moves: number, played: number): boolean | undefined => {
    const child = drop(position, played);
    return solver.reaches(child, Math.max(1, winIn(child, moves)), { nodes: DETAIL_NODES });
  };
  if (!losesWithin(COLLAPSE.within, column)) return [];
  return openColumns(position).filter((other) => losesWithin(COLLAPSE.against, other) === false);
}

function choiceIn(oracle: Oracle, turn: Turn, previous: Turn | undefined): ConnectFourChoice {
  const { played, number, column, from, to, sound } = turn;
  const { board, next } = played.before;
  const position = positionOf(board, next);
  const loss = negate(gainIn(turn));
  const seen = oversightIn(position, column);
  // A slower win is no mistake, unless there was a four to make.
  const found = seen?.oversight === "missed-trap" && loss === 0 ? null : seen;
  const isUrgent = found && (loss === 0 || found.oversight.startsWith("missed"));
  const subtler = (): readonly number[] =>
    from === -1 ? longerDefences(oracle, position, column) : loss > 0 ? sound : [];
  const better = isUrgent ? found.better : subtler();
  const cost = loss || (better.length > 0 ? HARMLESS_COST : 0);
  const shortWin = (at: Position): number | null =>
    cost > 0 && !found ? (fastestWin(oracle.solver, at, DETAIL_NODES) ?? null) : null;
  const gift =
    previous && gainIn(previous) > 0
      ? { column: previous.column, from: previous.from, to: previous.to }
      : null;
  const feat = cost > 0 ? null : featIn(turn);
  return {
    index: played.index,
    cost,
    estimate: (cost > 0 && better.length === 0) || from === null || to === null,
    oversight: found?.oversight ?? null,
    facts: {
      number,
      column,
      from,
      to,
      board,
      better,
      at: found?.at ?? [],
      gift,
      feat,
      missedWinIn: shortWin(position),
      allowedWinIn: shortWin(drop(position, column)),
    },
    ...(cost > 0 && { retry: { options: { board, first: next }, level: "perfect" } }),
  };
}

function weightOf({ oversight, cost, facts }: ConnectFourChoice): number {
  if (oversight) return WEIGHTS[oversight];
  return (facts.missedWinIn ?? facts.allowedWinIn) ? SHORT_WIN_WEIGHT : cost * SUBTLE_WEIGHT;
}

/** Of two feats alike, the later one was found on a fuller board. */
function meritOf({ facts: { feat, number } }: ConnectFourChoice): number {
  return feat ? (number > 2 ? MERITS[feat] : MERITS.sound) + number / 100 : 0;
}

export function reviewMatch(
  oracle: Oracle,
  match: FinishedMatch<Move, View>,
  seat: Seat,
  onProgress?: Progress,
  nodesEach = 2 * WORK_LIMIT,
): Review<GameFacts, ConnectFourChoice> {
  const turns: Turn[] = [];
  const last = prospects(oracle, match.view, seat, nodesEach);
  // From the end, so that each position finds what follows it in the table.
  for (const played of match.moves.toReversed()) {
    const to = turns[0] ? turns[0].from : last;
    const from = prospects(oracle, played.before, seat, nodesEach);
    const swing = { column: played.move.column, from, to };
    const isKept = gainIn(swing) === 0;
    const sound =
      played.seat === seat && from !== null && from >= 0
        ? columnsKeeping(oracle, played.before, from, isKept ? DETAIL_NODES : nodesEach, isKept)
        : [];
    turns.unshift({ ...swing, played, number: played.index + 1, sound });
    onProgress?.(turns.length / (match.moves.length + 1));
  }
  onProgress?.(1);

  const values = [...turns.map(({ from }) => from), last];
  const choices = turns.flatMap((turn, index) =>
    turn.played.seat === seat ? [choiceIn(oracle, turn, turns[index - 1])] : [],
  );
  const findings = {
    skill:
      choices.length < FEWEST_MOVES
        ? null
        : skillOf(sum(choices.map(weightOf)) / choices.length, BOT_LOSSES),
    luck: null,
    bestMoment: bestMomentOf(choices, meritOf),
    estimate: values.includes(null) || choices.some(({ estimate }) => estimate),
    facts: {
      givenMoves: (match.moves[0] ?? match.forfeits?.[0])?.index ?? 0,
      values,
      slips: turns.filter((turn) => gainIn(turn) < 0).length,
      gifts: turns.filter((turn) => gainIn(turn) > 0).length,
    },
    choices,
  };
  return wordReview(findings, REVIEW_WORDING);
}

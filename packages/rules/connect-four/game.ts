import * as v from "valibot";
import { abandoned, depart, hasDeparted, markClosed } from "../departures.ts";
import type { Departures, Game, Seat, Status } from "../game.ts";
import { because, wholeNumber } from "../parse.ts";
import type { Random } from "../random.ts";
import { ok } from "../result.ts";
import {
  checkBoard,
  COLUMNS,
  countTokens,
  dropToken,
  emptyBoard,
  hasFour,
  openColumns,
  opponentOf,
  playerOf,
  seatOf,
  winningCells,
  type Board,
  type Place,
  type Player,
} from "./board.ts";
import { refuse } from "./refusals.ts";

export interface Options {
  /** Not yet checked: `start` does that. */
  readonly board: readonly (readonly number[])[];
  /** Who moves first when the counts are equal. Left out, chance decides. */
  readonly first?: Player | undefined;
}

export interface Move {
  readonly type: "drop";
  /** 1 to 7. */
  readonly column: number;
}

export interface State extends Departures {
  readonly startingBoard: Board;
  /** Who made, or makes, the first move from the starting board. */
  readonly first: Player;
  /** The columns played since then. */
  readonly columns: readonly number[];
  readonly board: Board;
}

/** Nothing in this game is secret. */
export interface View extends State {
  /** Whose token is next. */
  readonly next: Player;
  readonly winningCells: readonly Place[];
}

const SEATS: readonly Seat[] = [0, 1];

export const connectFour: Game<Options, State, Move, View> = {
  seats: { min: 2, max: 2 },

  options: v.strictObject({
    board: v.pipe(
      v.optional(v.array(v.array(v.number())), []),
      v.transform((rows) => (rows.length === 0 ? emptyBoard() : rows)),
    ),
    first: v.optional(
      v.picklist(
        [1, 2],
        because(() => refuse("bad-option/first")),
      ),
    ),
  }),

  move: v.variant(
    "type",
    [
      v.object({
        type: v.literal("drop"),
        column: wholeNumber((limits) => refuse("bad-move/column", limits), 1, COLUMNS),
      }),
    ],
    because(() => refuse("bad-move/connect-four")),
  ),

  ranking: {
    better: "higher",
    allTime: "rating",
    daily: { missedDay: 0, points: (score) => score },
  },

  start(options, _seats, random) {
    const checked = checkBoard(options.board);
    if (!checked.ok) return checked;
    const board = checked.value;
    const first = firstPlayer(board, options.first, random);
    return ok({ startingBoard: board, first, columns: [], board, departed: [] });
  },

  play(state, seat, { column }) {
    const board = dropToken(state.board, column, playerOf(seat));
    if (!board.ok) return board;
    return ok({ ...state, board: board.value, columns: [...state.columns, column] });
  },

  forfeit: (state, seat, why) => depart(state, seat, why),

  close: markClosed,

  status(state): Status {
    if (state.departed.length > 0) {
      return abandoned(
        state,
        SEATS.map((seat) => (hasDeparted(state, seat) ? 0 : 1)),
      );
    }
    const winner = SEATS.find((seat) => hasFour(state.board, playerOf(seat)));
    if (winner !== undefined) {
      const scores = SEATS.map((seat) => (seat === winner ? 1 : 0));
      return { phase: "over", scores, winners: [winner], reason: "finished" };
    }
    if (state.isClosed || openColumns(state.board).length === 0) {
      const reason = state.isClosed ? "closed" : "finished";
      return { phase: "over", scores: [0.5, 0.5], winners: [], reason };
    }
    return { phase: "playing", toMove: [seatOf(nextPlayer(state))] };
  },

  view: (state) => ({ ...state, next: nextPlayer(state), winningCells: winningCells(state.board) }),

  showMs: () => 500,

  // The players swap seats, so the same colour starting means that the other person does.
  rematchOptions: ({ startingBoard, first }) => ({ board: startingBoard, first }),
};

function firstPlayer(board: Board, chosen: Player | undefined, random: Random): Player {
  const lead = countTokens(board, 1) - countTokens(board, 2);
  if (lead !== 0) return lead > 0 ? 2 : 1;
  return chosen ?? playerOf(random(2));
}

function nextPlayer({ first, columns }: State): Player {
  return columns.length % 2 === 0 ? first : opponentOf(first);
}

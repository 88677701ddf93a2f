import * as v from "valibot";
import {
  abandoned,
  depart,
  finished,
  isAbandoned,
  markClosed,
  remainingSeats,
} from "../departures.ts";
import type { Departures, Game, Seat } from "../game.ts";
import { itemAt, range } from "../lists.ts";
import { because, wholeNumber } from "../parse.ts";
import type { Random } from "../random.ts";
import { ok, type Result } from "../result.ts";
import { CATEGORIES, DICE, FACES, ROLLS_PER_TURN, type Category, type Dice } from "./categories.ts";
import { refuse } from "./refusals.ts";
import { choicesFor, emptySheet, fillBox, openBoxes, type Choices, type Sheet } from "./sheet.ts";

export type Options = Readonly<Record<string, never>>;

export type Move =
  | { readonly type: "roll"; readonly keep: readonly number[] }
  | { readonly type: "score"; readonly category: Category };

export interface Roll {
  /** Positions, 0 to 4, that were not thrown. */
  readonly keep: readonly number[];
  readonly dice: Dice;
}

export interface Turn {
  readonly rolls: readonly Roll[];
  readonly category: Category;
}

export interface State extends Departures {
  /** Whose turn it is. */
  readonly turn: Seat;
  /** This turn's, so far. */
  readonly rolls: readonly Roll[];
  readonly sheets: readonly Sheet[];
  /** Each seat's last finished turn, so that a page can show it move by move. */
  readonly latestTurns: readonly (Turn | null)[];
}

/** Nothing in this game is secret. */
export interface View extends State {
  /** Five, or none before the first roll. */
  readonly dice: Dice;
  readonly rollsLeft: number;
  readonly choices: Choices;
}

export const yahtzee: Game<Options, State, Move, View> = {
  seats: { min: 1, max: 8 },

  options: v.strictObject({}),

  move: v.variant(
    "type",
    [
      v.object({
        type: v.literal("roll"),
        keep: v.array(
          wholeNumber((limits) => refuse("bad-move/kept-position", limits), 0, DICE - 1),
        ),
      }),
      v.object({
        type: v.literal("score"),
        category: v.picklist(
          CATEGORIES,
          because(() => refuse("bad-move/box")),
        ),
      }),
    ],
    because(() => refuse("bad-move/yahtzee")),
  ),

  ranking: {
    better: "higher",
    allTime: "best",
    daily: { missedDay: 0, points: (total) => total / 4 },
  },

  start: (_options, seats) =>
    ok({
      turn: 0,
      rolls: [],
      sheets: range(seats).map(emptySheet),
      latestTurns: range(seats).map(() => null),
      departed: [],
    }),

  play: (state, _seat, move, random) =>
    move.type === "roll" ? roll(state, move.keep, random) : score(state, move.category),

  forfeit(state, seat, why) {
    const left = depart(state, seat, why);
    return seat === state.turn ? passDice(left) : left;
  },

  close: markClosed,

  status(state) {
    const totals = state.sheets.map(({ total }) => total);
    if (isAbandoned(state, totals.length)) return abandoned(state, totals);
    if (state.isClosed || seatsWithOpenBoxes(state).length === 0)
      return finished(state, totals, "higher");
    return { phase: "playing", toMove: [state.turn] };
  },

  view(state) {
    const dice = diceOf(state);
    const choices = dice.length > 0 ? choicesFor(itemAt(state.sheets, state.turn).boxes, dice) : {};
    return { ...state, dice, rollsLeft: ROLLS_PER_TURN - state.rolls.length, choices };
  },

  showMs: (move) => (move.type === "roll" ? 900 : 1200),

  lot: (state) => `turn ${boxesFilled(state) + 1} throw ${state.rolls.length + 1}`,

  headway: (state) => ({
    done: boxesFilled(state),
    of: CATEGORIES.length,
    score: itemAt(state.sheets, state.turn).total,
  }),
};

function boxesFilled({ sheets, turn }: State): number {
  return CATEGORIES.length - openBoxes(itemAt(sheets, turn).boxes).length;
}

function diceOf({ rolls }: State): Dice {
  return rolls.at(-1)?.dice ?? [];
}

function roll(state: State, keep: readonly number[], random: Random): Result<State> {
  if (state.rolls.length === ROLLS_PER_TURN) return refuse("no-rolls-left");
  if (state.rolls.length === 0 && keep.length > 0) return refuse("nothing-to-keep");
  if (new Set(keep).size < keep.length) return refuse("kept-twice");

  const dice = range(DICE).map((position) =>
    keep.includes(position) ? itemAt(diceOf(state), position) : 1 + random(FACES),
  );
  return ok({ ...state, rolls: [...state.rolls, { keep, dice }] });
}

function score(state: State, category: Category): Result<State> {
  const { turn, rolls } = state;
  if (rolls.length === 0) return refuse("roll-first");

  const sheet = fillBox(itemAt(state.sheets, turn), category, diceOf(state));
  if (!sheet.ok) return sheet;
  const sheets = state.sheets.with(turn, sheet.value);
  const latestTurns = state.latestTurns.with(turn, { rolls, category });
  return ok(passDice({ ...state, sheets, latestTurns }));
}

function passDice(state: State): State {
  const waiting = seatsWithOpenBoxes(state);
  const turn = waiting.find((seat) => seat > state.turn) ?? waiting[0] ?? state.turn;
  return { ...state, turn, rolls: [] };
}

function seatsWithOpenBoxes(state: State): Seat[] {
  return remainingSeats(state, state.sheets.length).filter(
    (seat) => openBoxes(itemAt(state.sheets, seat).boxes).length > 0,
  );
}

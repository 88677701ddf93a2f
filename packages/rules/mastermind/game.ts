import * as v from "valibot";
import {
  abandoned,
  depart,
  finished,
  hasDeparted,
  isAbandoned,
  markClosed,
} from "../departures.ts";
import type { Departures, Game, Seat } from "../game.ts";
import { itemAt, range, sum } from "../lists.ts";
import { because, roundsUpTo, wholeNumber } from "../parse.ts";
import { pick, type Random } from "../random.ts";
import { ok } from "../result.ts";
import {
  judgeGuess,
  LETTERS,
  lettersFor,
  parseCode,
  tidyCode,
  type CodeShape,
  type Guess,
} from "./code.ts";
import { DEFAULT_OPTIONS } from "./defaults.ts";
import { refuse } from "./refusals.ts";
import { breakerOf, isSolved, type Round } from "./round.ts";

export interface Options extends CodeShape {
  readonly clues: "letters" | "counts";
  readonly maxGuesses: number;
  readonly rounds: number;
}

export interface Move {
  readonly type: "guess" | "set-code";
  readonly code: string;
}

export interface State extends Departures {
  readonly options: Options;
  readonly seats: number;
  /** `null` until the setter has chosen it, and after the last round. */
  readonly secret: string | null;
  readonly guesses: readonly Guess[];
  readonly past: readonly Round[];
}

export interface View extends Departures {
  readonly options: Options;
  /** From 1. */
  readonly round: number;
  /** `null` in a solo game, where the code is dealt. */
  readonly setter: Seat | null;
  readonly breaker: Seat;
  readonly awaitingCode: boolean;
  /** This round's; once the match is over, the last round's. */
  readonly guesses: readonly Guess[];
  /** Known to the seat that set it, and to all once the match is over. */
  readonly secret: string | null;
  readonly past: readonly Round[];
  readonly totals: readonly number[];
}

const code = v.pipe(v.string(), v.transform(tidyCode));

/** Three unsolved codes. */
const WORST_DAILY = 33;
/** Three codes in three guesses each, which earns full points. */
const PERFECT_DAILY = 9;

export const mastermind: Game<Options, State, Move, View> = {
  seats: { min: 1, max: 2 },

  options: v.strictObject({
    clues: v.optional(
      v.picklist(
        ["letters", "counts"],
        because(() => refuse("bad-option/clues")),
      ),
      DEFAULT_OPTIONS.clues,
    ),
    length: v.optional(
      wholeNumber((limits) => refuse("bad-option/code-length", limits), 3, 6),
      DEFAULT_OPTIONS.length,
    ),
    colours: v.optional(
      wholeNumber((limits) => refuse("bad-option/colours", limits), 2, LETTERS.length),
      DEFAULT_OPTIONS.colours,
    ),
    maxGuesses: v.optional(
      wholeNumber((limits) => refuse("bad-option/guesses", limits), 1, 30),
      DEFAULT_OPTIONS.maxGuesses,
    ),
    rounds: v.optional(roundsUpTo(5), DEFAULT_OPTIONS.rounds),
  }),

  move: v.variant(
    "type",
    [v.object({ type: v.literal("guess"), code }), v.object({ type: v.literal("set-code"), code })],
    because(() => refuse("bad-move/mastermind")),
  ),

  ranking: {
    better: "lower",
    allTime: "best",
    averageOf: 10,
    daily: {
      missedDay: WORST_DAILY,
      points: (guesses) => (100 * (WORST_DAILY - guesses)) / (WORST_DAILY - PERFECT_DAILY),
    },
  },

  start(options, seats, random) {
    if (seats === 2 && options.rounds > 2) return refuse("bad-option/rounds-for-two");
    const secret = seats === 1 ? randomCode(options, random) : null;
    return ok({ options, seats, secret, guesses: [], past: [], departed: [] });
  },

  play(state, _seat, move, random) {
    const { options, secret } = state;
    if (secret === null && move.type === "guess") return refuse("set-code-first");
    if (secret !== null && move.type === "set-code") return refuse("code-already-set");
    const parsed = parseCode(move.code, options);
    if (!parsed.ok) return parsed;
    if (secret === null) return ok({ ...state, secret: parsed.value });

    const guesses = [...state.guesses, judgeGuess(secret, parsed.value, options.clues)];
    const goesOn = parsed.value !== secret && guesses.length < options.maxGuesses;
    if (goesOn) return ok({ ...state, guesses });

    const closed = closeRound({ ...state, guesses });
    const dealsAgain = state.seats === 1 && !isOver(closed);
    return ok(dealsAgain ? { ...closed, secret: randomCode(options, random) } : closed);
  },

  forfeit: (state, seat, why) => closeRound(depart(state, seat, why)),

  close: (state) => closeRound(markClosed(state)),

  status(state) {
    const { seats, past } = state;
    if (isAbandoned(state, seats)) return abandoned(state, totals(state));
    if (state.isClosed)
      return { phase: "over", scores: totals(state), winners: leaders(state), reason: "closed" };
    if (!isOver(state)) {
      const breaker = breakerOf(past.length, seats);
      return { phase: "playing", toMove: [state.secret === null ? 1 - breaker : breaker] };
    }
    if (seats === 2 && past.length === 2) return finished(state, totals(state), "lower");

    // Only one seat has guessed, so there are no totals to compare.
    const breaker = breakerOf(0, seats);
    const winners = range(seats).filter((seat) => (seat === breaker) === past.every(isSolved));
    return { phase: "over", scores: totals(state), winners, reason: "finished" };
  },

  view(state, seat) {
    const { options, seats, past, departed } = state;
    const last = isOver(state) ? past.at(-1) : undefined;
    const round = last ? past.length : past.length + 1;
    const breaker = breakerOf(round - 1, seats);
    const setter = seats === 2 ? 1 - breaker : null;
    return {
      options,
      round,
      setter,
      breaker,
      awaitingCode: state.secret === null && !isOver(state),
      guesses: (last ?? state).guesses,
      secret: last?.secret ?? (seat !== null && seat === setter ? state.secret : null),
      past,
      totals: totals(state),
      departed,
      ...(state.isClosed && { isClosed: true }),
    };
  },

  showMs: (move, { length }) => (move.type === "guess" ? 600 + 150 * length : 0),
  roundsPlayed: ({ past }) => past.length,

  // The guess that ends a round deals the next.
  lot: ({ past }) => `round ${past.length + 2}`,

  headway: (state) => ({
    done: state.past.length * state.options.maxGuesses + state.guesses.length,
    of: state.options.rounds * state.options.maxGuesses,
    score: sum(totals(state)),
  }),
};

export function randomCode(shape: CodeShape, random: Random): string {
  return range(shape.length)
    .map(() => pick(lettersFor(shape), random))
    .join("");
}

function isOver(state: State): boolean {
  return (
    state.isClosed ?? (state.departed.length > 0 || state.past.length === state.options.rounds)
  );
}

function closeRound(state: State): State {
  const { secret, guesses, past } = state;
  if (secret === null) return state;
  return { ...state, secret: null, guesses: [], past: [...past, { secret, guesses }] };
}

/**
 * Who was ahead in a game for two that was closed. Nobody is until the first code is over. The
 * second is then taken to need half of the guesses allowed, or one more than it has had.
 */
function leaders(state: State): Seat[] {
  const { options, seats, past } = state;
  const [first, second] = past;
  const isFirstOver = first && (isSolved(first) || first.guesses.length === options.maxGuesses);
  if (seats === 1 || !isFirstOver) return [];
  const likely = Math.max(Math.ceil(options.maxGuesses / 2), (second?.guesses.length ?? 0) + 1);
  const lead = likely - itemAt(totals(state), breakerOf(0, seats));
  return lead === 0 ? [] : [breakerOf(lead > 0 ? 0 : 1, seats)];
}

/** An unsolved code costs one more than the limit, so that giving up never lowers a total. */
function totals(state: State): number[] {
  const { options, seats, past } = state;
  const cost = (index: number, seat: Seat): number => {
    const round = past[index];
    if (round && isSolved(round)) return round.guesses.length;
    const used = round?.guesses.length ?? (index === past.length ? state.guesses.length : 0);
    const isGivenUp = hasDeparted(state, seat) || (state.isClosed && seats === 1);
    return used === options.maxGuesses || isGivenUp ? options.maxGuesses + 1 : used;
  };
  return range(seats).map((seat) =>
    sum(
      range(options.rounds).map((index) =>
        breakerOf(index, seats) === seat ? cost(index, seat) : 0,
      ),
    ),
  );
}

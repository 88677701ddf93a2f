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
import { itemAt, range, sum } from "../lists.ts";
import { because, roundsUpTo } from "../parse.ts";
import type { Random } from "../random.ts";
import { ok } from "../result.ts";
import { checkWord } from "./entry.ts";
import { inTiles, languageOf, optionFor, WORD_LANGUAGES } from "./languages/language.ts";
import type { LanguageOption } from "./languages/language.ts";
import { bestWord, drawHand, type ScoredWord } from "./letters.ts";
import { refuse } from "./refusals.ts";
import { scoringWord } from "./scoring.ts";

/** Who scores in a round: whoever has its best word, or everyone, for their own best. */
export const SCORINGS = ["best", "everyone"] as const;

export interface Options extends LanguageOption {
  readonly rounds: number;
  readonly dictionary: boolean;
  /** A stored match may lack it, which means "best". */
  readonly scoring?: (typeof SCORINGS)[number];
}

export type Move = { readonly type: "word"; readonly word: string } | { readonly type: "done" };

export interface PlayedWord extends ScoredWord {
  readonly seat: Seat;
}

export interface Round {
  readonly hand: readonly string[];
  /** Everyone's words, in the order that breaks ties. */
  readonly words: readonly PlayedWord[];
  readonly winner: PlayedWord | null;
}

export interface State extends Departures {
  readonly options: Options;
  readonly hand: readonly string[];
  /** This round's, by seat. */
  readonly words: readonly (readonly ScoredWord[])[];
  readonly done: readonly boolean[];
  readonly past: readonly Round[];
}

export interface View extends Departures {
  readonly options: Options;
  /** From 1. */
  readonly round: number;
  readonly hand: readonly string[];
  /** This seat's, this round. */
  readonly words: readonly ScoredWord[];
  /** By seat: who has finished this round. */
  readonly done: readonly boolean[];
  readonly past: readonly Round[];
  readonly totals: readonly number[];
}

export const adagrams: Game<Options, State, Move, View> = {
  seats: { min: 1, max: 8 },

  options: v.pipe(
    v.strictObject({
      rounds: v.optional(roundsUpTo(10), 3),
      dictionary: v.optional(v.boolean(), true),
      scoring: v.optional(
        v.picklist(
          SCORINGS,
          because(() => refuse("bad-option/scoring")),
        ),
        "best",
      ),
      language: v.optional(
        v.picklist(
          WORD_LANGUAGES,
          because(() => refuse("bad-option/language")),
        ),
      ),
    }),
    v.transform(({ language, ...others }) => ({ ...others, ...optionFor(language) })),
  ),

  move: v.variant(
    "type",
    [
      v.object({
        type: v.literal("word"),
        // Accents are left for `checkWord`, which knows the language.
        word: v.pipe(
          v.string(),
          v.trim(),
          v.transform((word) => inTiles(word, "en")),
        ),
      }),
      v.object({ type: v.literal("done") }),
    ],
    because(() => refuse("bad-move/adagrams")),
  ),

  // Or, at a full table, most would end on nothing.
  partyOptions: { scoring: "everyone" },
  ranking: { better: "higher", allTime: "best", daily: { missedDay: 0, points: (score) => score } },

  start: (options, seats, random) =>
    ok({ options, past: [], departed: [], ...newRound(options, seats, random) }),

  play(state, seat, move, random, words) {
    if (move.type === "done") return ok(finishTurn(state, seat, random));
    const played = itemAt(state.words, seat);
    const dictionary = state.options.dictionary ? words : undefined;
    const word = checkWord(move.word, state.hand, played, dictionary, languageOf(state.options));
    if (!word.ok) return word;
    return ok({ ...state, words: state.words.with(seat, [...played, word.value]) });
  },

  forfeit(state, seat, why, random) {
    if (why === "timeout") return finishTurn(state, seat, random);
    const left = depart(state, seat, why);
    return isAbandoned(left, state.done.length) ? left : finishTurn(left, seat, random);
  },

  close: (state) =>
    markClosed({
      ...state,
      done: state.done.map(() => true),
      past: [...state.past, closeRound(state)],
    }),

  status(state) {
    if (isAbandoned(state, state.done.length)) return abandoned(state, totals(state));
    if (hasHadLastRound(state)) return finished(state, totals(state), "higher");
    return { phase: "playing", toMove: stillWriting(state), step: state.past.length };
  },

  view: (state, seat) => ({
    options: state.options,
    round: state.past.length + (hasHadLastRound(state) ? 0 : 1),
    hand: state.hand,
    words: seat === null ? [] : itemAt(state.words, seat),
    done: state.done,
    past: state.past,
    totals: totals(state),
    departed: state.departed,
    ...(state.isClosed && { isClosed: true }),
  }),

  roundsPlayed: ({ past }) => past.length,

  // The move that ends a round deals the next.
  lot: ({ past }) => `round ${past.length + 2}`,

  headway: (state) => ({
    done: state.past.length,
    of: state.options.rounds,
    score: sum(totals(state)),
  }),

  wordsFor: (options, move) =>
    options.dictionary && move?.type !== "done"
      ? import("./dictionary.ts").then(({ loadDictionary }) => loadDictionary(languageOf(options)))
      : undefined,
};

function newRound(
  options: Options,
  seats: number,
  random: Random,
): Pick<State, "hand" | "words" | "done"> {
  const language = languageOf(options);
  let hand = drawHand(random, language);
  while (!hand.some((letter) => "AEIOU".includes(letter))) hand = drawHand(random, language);
  return { hand, words: range(seats).map(() => []), done: range(seats).map(() => false) };
}

function hasHadLastRound({ past, options, isClosed }: State): boolean {
  return isClosed ?? past.length === options.rounds;
}

function stillWriting(state: State): Seat[] {
  return remainingSeats(state, state.done.length).filter((seat) => !state.done[seat]);
}

function finishTurn(before: State, seat: Seat, random: Random): State {
  const state = { ...before, done: before.done.with(seat, true) };
  if (stillWriting(state).length > 0) return state;

  const past = [...state.past, closeRound(state)];
  const isLast = past.length === state.options.rounds;
  return { ...state, past, ...(isLast ? {} : newRound(state.options, state.done.length, random)) };
}

/** Ties go to the first word listed, so the list starts one seat further on each round. */
function closeRound(state: State): Round {
  const seats = state.done.length;
  const remaining = remainingSeats(state, seats);
  const words = range(seats)
    .map((offset) => (state.past.length + offset) % seats)
    .filter((seat) => remaining.includes(seat))
    .flatMap((seat) => itemAt(state.words, seat).map((word) => ({ seat, ...word })));
  return { hand: state.hand, words, winner: bestWord(words) };
}

function totals({ past, done, options }: State): number[] {
  return done.map((_, seat) =>
    sum(past.map((round) => scoringWord(round, seat, options)?.score ?? 0)),
  );
}

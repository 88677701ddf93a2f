// What every game must keep to. A new game joins by a line in each of the two tables.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  closeMatch,
  GAME_IDS,
  GAMES,
  hasDeparted,
  Mastermind,
  matchView,
  parseRecord,
  pick,
  placesIn,
  range,
  replay,
  seatsToMove,
  startMatch,
  timeOut,
  unwrap,
  verifyRecord,
  type Adagrams,
  type GameId,
  type MatchState,
  type Random,
  type Result,
} from "#rules";
import { afterMoves, deepFreeze, recordOf, refusalOf, tryMove } from "#test/support/matches.ts";
import { randomMove, seededRandom, seedOf } from "#test/support/playout.ts";

const between = (min: number, max: number) => fc.integer({ min, max });

const OPTIONS: Record<GameId, fc.Arbitrary<object>> = {
  adagrams: fc.record({ rounds: between(1, 4), dictionary: fc.boolean() }),
  yahtzee: fc.constant({}),
  mastermind: fc.record({
    clues: fc.constantFrom("letters", "counts"),
    length: between(3, 6),
    colours: between(2, 8),
    maxGuesses: between(1, 12),
    rounds: between(1, 2),
  }),
  "connect-four": fc.record({ first: fc.constantFrom(1, 2) }, { requiredKeys: [] }),
};

/** The same state, but for everything that this seat may not know. */
const OTHER_SECRETS: Record<GameId, (state: never, seat: number | null, random: Random) => object> =
  {
    adagrams: (state: Adagrams.State, seat) => ({
      ...state,
      words: state.words.map((words, owner) =>
        owner === seat ? words : [{ word: "AT", score: 2 }],
      ),
    }),
    yahtzee: (state) => state,
    mastermind(state: Mastermind.State, seat, random) {
      const isSetter =
        seat !== null && seat !== Mastermind.breakerOf(state.past.length, state.seats);
      if (state.secret === null || isSetter) return state;
      return { ...state, secret: Mastermind.randomCode(state.options, random) };
    },
    "connect-four": (state) => state,
  };

/** Random legal moves, and in half of the games a resignation or a time-out now and then. */
function wander(start: MatchState, random: Random): MatchState[] {
  const isRough = random(2) === 0;
  const positions = [deepFreeze(start)];
  for (let match = start; !match.result; positions.push(deepFreeze(match))) {
    const seat = pick(seatsToMove(match), random);
    const present = range(match.seatCount).filter((other) => !hasDeparted(match.snapshot, other));
    const event = isRough ? random(30) : -1;
    if (event === 0) match = timeOut(match);
    else if (event === 1) match = afterMoves(match, [pick(present, random), { type: "resign" }]);
    else
      match = afterMoves(match, [
        seat,
        randomMove(match.game, matchView(match, seat), seat, random),
      ]);
  }
  return positions;
}

describe.each(GAME_IDS)("%s", (game) => {
  function inEveryPlayout(check: (positions: MatchState[], random: Random) => void) {
    const { min, max } = GAMES[game].seats;
    const property = fc.property(
      OPTIONS[game],
      between(min, max),
      fc.nat(),
      (options, seatCount, seed) => {
        const random = seededRandom(seed);
        check(
          wander(unwrap(startMatch({ game, options, seatCount, seed: seedOf(seed) })), random),
          random,
        );
      },
    );
    fc.assert(property, { seed: 4, numRuns: 20 });
  }
  const someOf = (positions: MatchState[], random: Random) =>
    range(8).map(() => pick(positions.slice(0, -1), random));
  const legalMove = (match: MatchState, random: Random) => {
    const mover = pick(seatsToMove(match), random);
    return randomMove(game, matchView(match, mover), mover, random);
  };

  test("a replay of the record equals the snapshot, which is plain JSON", () => {
    inEveryPlayout((positions) => {
      const end = positions.at(-1)!;
      const record = unwrap(parseRecord(JSON.parse(JSON.stringify(recordOf(end)))));
      expect(unwrap(replay(record)).at(-1)).toStrictEqual(JSON.parse(JSON.stringify(end)));
      expect(unwrap(verifyRecord(record))).toEqual(end.result);
    });
  });

  test("every seat gets a score, and nobody who left wins", () => {
    inEveryPlayout((positions) => {
      const { result, seatCount, snapshot } = positions.at(-1)!;
      expect(result?.scores.filter(Number.isFinite)).toHaveLength(seatCount);
      expect(result?.winners.filter((seat) => hasDeparted(snapshot, seat))).toEqual([]);
    });
  });

  test("can be closed at any point, by the server alone, with a record that verifies", () => {
    inEveryPlayout((positions, random) => {
      for (const match of someOf(positions, random)) {
        const end = closeMatch(match);
        expect(end.result?.reason).toBe("closed");
        expect(unwrap(verifyRecord(recordOf(end)))).toEqual(end.result);
        expect(tryMove(match, seatsToMove(match)[0], { type: "close" }).ok).toBe(false);
      }
    });
  });

  test("its winners, and no others, take first place", () => {
    inEveryPlayout((positions, random) => {
      for (const { result, snapshot } of [
        positions.at(-1)!,
        ...someOf(positions, random).map(closeMatch),
      ]) {
        const places = placesIn(result!, snapshot, GAMES[game].ranking.better);
        const first = range(places.length).filter((seat) => places[seat] === 1);
        const stayed = range(places.length).filter((seat) => !hasDeparted(snapshot, seat));
        if (places.length > 1)
          expect(first).toEqual(result!.winners.length > 0 ? result!.winners : stayed);
      }
    });
  });

  test("a seat that is not to move is refused, and so is everyone at the end", () => {
    inEveryPlayout((positions, random) => {
      for (const match of someOf(positions, random)) {
        const move = legalMove(match, random);
        for (const seat of range(match.seatCount)) {
          expect(refusalOf(tryMove(positions.at(-1)!, seat, move)).code).toBe("match-over");
          if (seatsToMove(match).includes(seat)) continue;
          expect(refusalOf(tryMove(match, seat, move)).kind).toBe("conflict");
        }
      }
    });
  });

  test("no view or refusal depends on a secret or on the seed", () => {
    const refusal = (result: Result<unknown>) => (result.ok ? null : result.refusal);
    const probes = [
      { type: "word", word: "AT" },
      { type: "guess", code: "ABABAB" },
      { type: "set-code", code: "ABAB" },
      { type: "roll", keep: [0] },
      { type: "drop", column: 4 },
    ];
    inEveryPlayout((positions, random) => {
      for (const match of someOf(positions, random)) {
        for (const seat of [null, ...range(match.seatCount)]) {
          const snapshot = OTHER_SECRETS[game](match.snapshot as never, seat, random);
          const twin = { ...match, snapshot, seed: seedOf(random(1e9)) } as MatchState;
          expect(matchView(twin, seat)).toEqual(matchView(match, seat));
          if (seat === null) continue;
          const moves = [legalMove(match, random), ...probes];
          const answers = (to: MatchState) => moves.map((move) => refusal(tryMove(to, seat, move)));
          expect(answers(twin)).toEqual(answers(match));
        }
      }
    });
  });

  test("any JSON as a move or as options is played or refused, and never throws", () => {
    const start = unwrap(startMatch({ game, seatCount: 2, seed: seedOf(1) }));
    const type = fc.constantFrom("word", "roll", "score", "guess", "set-code", "drop");
    const field = fc.constantFrom("word", "keep", "category", "code", "column", "board", "rounds");
    const property = fc.property(type, field, fc.jsonValue(), (type, field, value) => {
      const results = [
        tryMove(start, 0, value),
        tryMove(start, 0, { type, [field]: value }),
        startMatch({ game, seatCount: 2, seed: seedOf(1), options: { [field]: value } }),
      ];
      for (const result of results)
        if (!result.ok) expect(result.refusal.detail).toMatch(/^\P{C}+\.$/u);
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });
});

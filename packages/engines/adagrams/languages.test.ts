import { describe, expect, test } from "vitest";
import { Adagrams, makeRecord, matchView, range, sum, unwrap, verifyRecord } from "#rules";
import { loadDictionary } from "#rules/adagrams/dictionary.ts";
import { botGame, reviewOf } from "#test/support/bot-games.ts";
import { afterMoves, newMatch, recordOf } from "#test/support/matches.ts";
import { seededRandom } from "#test/support/playout.ts";
import { loadEngine } from "../registry.ts";
import { puzzlesFrom } from "../review.ts";
import { SPOILERS } from "../spoilers.ts";

const engine = await loadEngine("adagrams");
const DONE = { type: "done" };

const viewIn = (language: Adagrams.WordLanguage, seed = 1) =>
  matchView(newMatch("adagrams", 1, { language }, seed), 0) as Adagrams.View;

test("a hint counts Ñ, and points to it", async () => {
  const view = { ...viewIn("es"), hand: [..."MONTAÑASXX"] };
  expect(engine.parOf(view.hand, "es")).toMatchObject({ word: "MONTAÑAS", score: 25 });
  expect(engine.hint(view, 0).target).toEqual({ length: 8, firstLetter: "M", score: 25 });
});

test("a word typed with accents is reviewed as its tiles", async () => {
  const options = { language: "fr", rounds: 1 };
  const seed = range(99).find((it) => !Adagrams.missingLetter("ETE", viewIn("fr", it).hand));
  const start = newMatch("adagrams", 1, options, seed);
  const end = afterMoves(start, [0, { type: "word", word: "été" }], [0, DONE]);
  expect((await reviewOf(end)).decisions).toMatchObject([{ played: "ETE (3)" }]);
});

test("a ranked English hand is not given away in another language", () => {
  const live = viewIn("en");
  expect(SPOILERS.adagrams.spoils({ ...viewIn("fr"), hand: live.hand }, live)).toBe(true);
});

describe.each(["fr", "es"] as const)("in %s", (language) => {
  test("a hand's words are scored as the rules score them, and none is coarse", async () => {
    const dictionary = await loadDictionary(language);
    let coarse = 0;
    for (const { hand } of range(40).map((seed) => viewIn(language, seed))) {
      const all = dictionary.spell(hand);
      const fit = all.filter(({ familiarity }) => familiarity !== "coarse");
      const found = engine.wordsIn(hand, language).map(({ word, score }) => `${word} ${score}`);
      const scored = fit.map(({ word }) => `${word} ${Adagrams.scoreIn(language, word)}`);
      expect(found.sort()).toEqual(scored.sort());
      coarse += all.length - fit.length;
    }
    expect(coarse).toBeGreaterThan(0);
  });

  test("bots play the language's words, and their record verifies", async () => {
    const end = await botGame("adagrams", ["medium", "perfect"], { language });
    const words = end.log.flatMap(({ move }) => ("word" in move ? String(move.word) : []));
    const dictionary = await loadDictionary(language);
    expect(words.map((word) => dictionary.has(word))).toEqual(Array(6).fill(true));
    const record = makeRecord(end, end.result!, [{ name: "Ann" }, { name: "Bo" }]);
    expect(unwrap(verifyRecord(record)).scores).toEqual(end.result!.scores);
  });

  test("a mistake becomes a puzzle in the language, and no meaning is offered", async () => {
    const end = afterMoves(newMatch("adagrams", 1, { language, rounds: 1 }), [0, DONE]);
    const review = await reviewOf(end);
    const [puzzle] = await puzzlesFrom(recordOf(end), 0, review);
    const view = puzzle!.view as Adagrams.View;
    expect(view.options.language).toBe(language);
    expect(review.summary).toContain(engine.parOf(view.hand, language)!.word);
    expect(engine.puzzles.mark(view, puzzle!.answer as Adagrams.Move).isRight).toBe(true);
    expect([review.words, review.decisions[0]!.words, puzzle!.words]).toEqual([[], [], []]);
  });

  test("luck is even on average", async () => {
    const ends = range(100).map((seed) =>
      afterMoves(newMatch("adagrams", 1, { language, rounds: 1 }, 20_000 + seed), [0, DONE]),
    );
    const reviews = await Promise.all(ends.map((end) => reviewOf(end)));
    expect(Math.abs(sum(reviews.map(({ luck }) => luck!)) / 100 - 50)).toBeLessThan(8);
  });
});

test.each(Adagrams.WORD_LANGUAGES)(
  "in %s the beginner bot plays short everyday words, which the easy bot's beat",
  async (language) => {
    await engine.prepare!(viewIn(language));
    const wordsOf = (level: "beginner" | "easy") =>
      range(200).flatMap((seed) => {
        const view = viewIn(language, seed);
        const move = engine.botMove(level, view, 0, seededRandom(seed));
        const words = engine.wordsIn(view.hand, language);
        return words.filter(({ word }) => "word" in move && word === move.word);
      });
    const [beginner, easy] = [wordsOf("beginner"), wordsOf("easy")];
    const total = (words: typeof easy) => sum(words.map(({ score }) => score));
    expect(beginner.length).toBeGreaterThan(190);
    expect(beginner.filter((it) => it.word.length > 4 || it.familiarity !== "everyday")).toEqual(
      [],
    );
    expect(total(beginner)).toBeLessThan(0.7 * total(easy));
  },
);

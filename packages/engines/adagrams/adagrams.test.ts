import { describe, expect, test } from "vitest";
import { Adagrams, BOT_LEVELS, matchView, range, RESIGN, sum, timeOut } from "#rules";
import type { MatchState } from "#rules";
import { loadDictionary } from "#rules/adagrams/dictionary.ts";
import { botGame, figuresOf, reviewOf } from "#test/support/bot-games.ts";
import { afterMoves, newMatch, recordOf } from "#test/support/matches.ts";
import { seededRandom } from "#test/support/playout.ts";
import { loadEngineFor } from "../registry.ts";
import { puzzlesFrom } from "../review.ts";
import { isCommon } from "./words.ts";

const engine = await loadEngineFor("adagrams");
const DONE = { type: "done" };
const RARE_SEED = range(20).find(
  (seed) =>
    engine.appraise((matchView(newMatch("adagrams", 1, {}, seed), 0) as Adagrams.View).hand)
      .curiosity,
)!;

const viewOf = (match: MatchState) => matchView(match, 0) as Adagrams.View;
const bestIn = (match: MatchState) => engine.wordsIn(viewOf(match).hand)[0]!;
const parIn = (match: MatchState) => engine.parOf(viewOf(match).hand)!;
const word = (text: string) => ({ type: "word", word: text });

function holding(hand: string, ...words: string[]): Adagrams.View {
  const played = words.map((it) => ({ word: it, score: Adagrams.scoreWord(it) }));
  return { ...viewOf(newMatch("adagrams", 1)), hand: Array.from(hand), words: played };
}

describe("the words in a hand", () => {
  test("are those that a scan of the dictionary finds, scored and ordered by the rules", async () => {
    const alphabet = Object.keys(Adagrams.LETTER_COUNTS).join("");
    const all = (await loadDictionary()).spell(Array.from(alphabet.repeat(10)));
    for (const hand of range(5).map((seed) => Adagrams.drawHand(seededRandom(seed)))) {
      const usesOnlyTheHand = new RegExp(`^[${hand.join("")}]+$`);
      const scanned = all
        .filter((it) => it.familiarity !== "coarse")
        .filter((it) => usesOnlyTheHand.test(it.word) && !Adagrams.missingLetter(it.word, hand))
        .map((it) => ({ ...it, score: Adagrams.scoreWord(it.word) }));
      const found = engine.wordsIn(hand);
      expect(found.toSorted((a, b) => (a.word < b.word ? -1 : 1))).toEqual(scanned);
      expect(found).toEqual(found.toSorted(Adagrams.compareWords));
    }
  });

  test("start with the long word, and the better known among equals", () => {
    expect(engine.wordsIn([..."NUTRITIONS"])[0]).toMatchObject({ word: "NUTRITIONS", score: 18 });
    const [first, second] = engine.wordsIn([..."ARTGCJEDFA"]);
    expect([first?.word, second?.word]).toEqual(["CRAFTED", "FRACTED"]);
  });

  test("include a best common word, if there is one", () => {
    expect(engine.parOf([..."CIEALOEBRO"])).toMatchObject({ word: "CALIBER", score: 19 });
    expect(engine.parOf([..."UUUUVVQJWW"])).toBeNull();
  });
});

describe("a bot", () => {
  const choicesOf = (level: (typeof BOT_LEVELS)[number]) =>
    range(40).map((seed) => {
      const hand = Adagrams.drawHand(seededRandom(seed));
      const move = engine.botMove(level, holding(hand.join("")), 0, seededRandom(100 + seed));
      const words = engine.wordsIn(hand);
      return {
        best: words[0],
        chosen: words.find((it) => "word" in move && it.word === move.word),
      };
    });

  test("plays the best word when perfect", () => {
    for (const { best, chosen } of choicesOf("perfect")) expect(chosen).toBe(best);
  });

  test.each([
    ["easy", ["everyday"]],
    ["medium", ["common", "everyday"]],
    ["hard", ["common", "everyday", "uncommon"]],
  ] as const)("keeps to its vocabulary when %s", (level, known) => {
    const used = choicesOf(level).flatMap(({ chosen }) => chosen?.familiarity ?? []);
    expect([...new Set(used)].sort()).toEqual(known);
  });

  test.each(BOT_LEVELS)("is done when %s and the hand spells nothing", (level) => {
    expect(engine.botMove(level, holding("UUUUVVQJWW"), 0, seededRandom(1))).toEqual(DONE);
  });
});

describe("a hint", () => {
  test("gives a length and a first letter, and never the word", () => {
    expect(engine.hint(holding("CIEALOEBRO"), 0)).toEqual({
      text: "Par, the best common word, has 7 letters, starts with C and scores 19.",
      target: { length: 7, firstLetter: "C", score: 19 },
      reachedPar: false,
      soFar: 0,
      estimate: false,
      best: { length: 8, firstLetter: "A", score: 20 },
      common: { length: 7, firstLetter: "C", score: 19 },
    });
  });

  test("turns to a rarer word only once par is reached", () => {
    expect(engine.hint(holding("RITOARETRD", "ROTATED"), 0)).toMatchObject({
      text: "You have reached par. A rarer word has 8 letters, starts with A and scores 17.",
      target: { firstLetter: "A" },
      reachedPar: true,
    });
    expect(engine.hint(holding("CIEALOEBRO", "CAB", "CABRIOLE"), 0)).toMatchObject({
      text: "You have beaten par, and there is nothing better to hunt for.",
      target: null,
    });
  });

  test("never sends a player after a word with no meaning", () => {
    const textFor = (hand: string, ...words: string[]) =>
      engine.hint(holding(hand, ...words), 0).text;
    // QUOHOGS (28) has none.
    expect(textFor("UTYGQSOODH", "YOUTHS")).toMatch(/starts with H and scores 20\.$/);
    expect(textFor("UTYGQSOODH", "HOTDOGS")).toBe(
      "You have beaten par. Only obscure words score more.",
    );
    expect(textFor("ZCYINQDLNR", "ZINC")).toBe(
      "You have reached par. Only obscure words score more.",
    );
    expect(textFor("ZZZVVQQXXJ")).toBe("This hand spells only obscure words.");
  });

  test("says when there is no word", () => {
    const hint = engine.hint(holding("UUUUVVQJWW"), 0);
    expect(hint).toMatchObject({ best: null, target: null });
    expect(hint.text).toBe("This hand spells no word in the dictionary.");
  });
});

describe("a review", () => {
  const start = newMatch("adagrams", 1, { rounds: 1 }, 3);

  test("shows the seat's best word beside those that it missed", async () => {
    const end = afterMoves(start, [0, word("NO")], [0, word("WHY")], [0, word("WIN")], [0, DONE]);
    const { summary, decisions } = await reviewOf(end);
    expect(summary).toBe(
      "Your best words made 12 points against a par of 15: 80%. The biggest miss was ANYHOW (15) in round 1.",
    );
    expect(decisions).toMatchObject([
      { index: 1, played: "WHY (12)", best: "ANYHOW (15)", cost: 3 },
    ]);
    expect(decisions[0]!.notes).toEqual([
      "Common words missed: ANYHOW (15), WHINY (14).",
      "The hand spells 111 words.",
    ]);
  });

  describe("of a hand with a rarer word above par", () => {
    const dealt = newMatch("adagrams", 1, { rounds: 1 }, RARE_SEED);
    const [par, rare] = [parIn(dealt), engine.appraise(viewOf(dealt).hand).curiosity!];
    const reviewAfter = (text: string) => reviewOf(afterMoves(dealt, [0, word(text)], [0, DONE]));

    test("charges nothing for par, and offers the other as a curiosity", async () => {
      const { summary, decisions } = await reviewAfter(par.word);
      expect(summary).toMatch(/: 100%\. You reached par in every round\.$/);
      expect(decisions).toMatchObject([{ cost: 0, verdict: "Par: no common word scores more" }]);
      expect(decisions[0]!.notes).toContain(`A curiosity: ${rare.word} (${rare.score}) beats par.`);
    });

    test("praises the rarer word when it is found", async () => {
      const { summary, decisions } = await reviewAfter(rare.word);
      expect(summary).toContain(
        `100%. ${rare.word} (${rare.score}) beat par in round 1: a rare find.`,
      );
      expect(decisions[0]!.verdict).toMatch(/^Beat par by \d+ points?$/);
      expect(decisions[0]!.notes!.join()).not.toContain("curiosity");
    });
  });

  test("lists every word that its sentences name, for their meanings", async () => {
    const { summary, words, decisions } = await reviewOf(afterMoves(start, [0, DONE]));
    const { best, notes, words: inRound } = decisions[0]!;
    const named = (text: string) => text.match(/[A-Z]{2,}/g)!;
    expect(words).toEqual(expect.arrayContaining(named(summary)));
    expect(inRound).toEqual(expect.arrayContaining(named([best, ...notes!].join(" "))));
  });

  test("finds nothing missed by the perfect bot, even in rounds that it lost on a tie", async () => {
    const review = await reviewOf(await botGame("adagrams", ["perfect", "perfect"]), 1);
    expect(figuresOf(review)).toMatchObject({
      "Share of par": "100%",
      "Par reached": "3 of 3",
    });
  });

  test.each([
    { seats: 1, indexes: [0, 1, 2] },
    { seats: 2, indexes: [0, 2, 4] },
  ])("points into each round that only the clock ended, for $seats", async ({ seats, indexes }) => {
    const end = timeOut(timeOut(timeOut(newMatch("adagrams", seats))));
    expect((await reviewOf(end)).decisions.map(({ index }) => index)).toEqual(indexes);
  });

  test("charges nothing for outscoring the dictionary when it is turned off", async () => {
    const free = newMatch("adagrams", 1, { rounds: 1, dictionary: false });
    const end = afterMoves(free, [0, word(viewOf(free).hand.join(""))], [0, DONE]);
    expect(figuresOf(await reviewOf(end))["Share of par"]).toBe("100%");
  });

  test("places a round resigned without a word after its hand was dealt", async () => {
    const end = afterMoves(newMatch("adagrams", 1), [0, DONE], [0, RESIGN]);
    expect((await reviewOf(end)).decisions.map(({ index }) => index)).toEqual([0, 1]);
  });

  test("stops at the round in which a seat left, while the others played on", async () => {
    const round = (...seats: number[]) => seats.map((seat): [number, object] => [seat, DONE]);
    const moves = [...round(0, 1, 2), [0, RESIGN] as [number, object], ...round(1, 2, 1, 2)];
    const end = afterMoves(newMatch("adagrams", 3), ...moves);
    expect((await reviewOf(end, 0)).decisions).toHaveLength(2);
    expect((await reviewOf(end, 1)).decisions).toHaveLength(3);
  });
});

describe("what a review counts", () => {
  const puzzlesOf = async (end: MatchState) => puzzlesFrom(recordOf(end), 0, await reviewOf(end));

  test("a word short of par is no best moment, though the nearest is named", async () => {
    const second = afterMoves(
      newMatch("adagrams", 1, { rounds: 2 }, 3),
      [0, word("WHINY")],
      [0, DONE],
    );
    const review = await reviewOf(afterMoves(second, [0, DONE]));
    expect(review.bestMoment).toBeNull();
    expect(review.summary).toContain("You came nearest with WHINY (14) in round 1.");
  });

  test("a hand that was resigned unplayed is neither a mistake nor a puzzle", async () => {
    const end = afterMoves(newMatch("adagrams", 1), [0, RESIGN]);
    expect(await reviewOf(end)).toMatchObject({
      summary: "No hand was played out.",
      decisions: [{ cost: 0, verdict: "Not played, so not judged" }],
    });
    expect(await puzzlesOf(end)).toEqual([]);
  });

  test("a round that a rival cut short costs nothing", async () => {
    const second = afterMoves(
      newMatch("adagrams", 2, {}, 3),
      [0, word("ANYHOW")],
      [0, DONE],
      [1, DONE],
    );
    const feeble = engine.wordsIn(viewOf(second).hand).at(-1)!.word;
    for (const match of [second, afterMoves(second, [0, word(feeble)])]) {
      const review = await reviewOf(afterMoves(match, [1, RESIGN]));
      expect(review).toMatchObject({ skill: 100, facts: { points: 15, par: 15 } });
    }
  });

  test("a hand that only the clock ended is a miss, but no puzzle", async () => {
    const start = newMatch("adagrams", 1, { rounds: 1 }, 3);
    expect((await reviewOf(timeOut(start))).decisions).toMatchObject([{ cost: 15 }]);
    expect(await puzzlesOf(timeOut(start))).toEqual([]);
    expect(await puzzlesOf(afterMoves(start, [0, DONE]))).toHaveLength(1);
  });
});

test("a puzzle names every common word that ties with its answer", () => {
  const { view, task, reason, words, answerNames } = engine.puzzles.pose(holding("TAOCUUUUUU"), 0)!;
  const right = engine
    .wordsIn(view.hand)
    .filter((found) => isCommon(found) && engine.puzzles.mark(view, word(found.word)).isRight)
    .map((found) => found.word);
  expect(right.length).toBeGreaterThan(1);
  expect(answerNames).toEqual(right);
  expect(task).toContain(`There are ${right.length} that score 6`);
  expect(reason.match(/[A-Z]{2,}/g)).toEqual(words);
  expect(words).toEqual(expect.arrayContaining(right));
  expect(reason).toMatch(/as much\. The next best common words, such as [A-Z]+, score 5\.$/);
});

describe("the daily", () => {
  const deal = (seed: number) =>
    newMatch("adagrams", 1, engine.daily.deal(seededRandom(1)).options, seed);
  const start = deal(3);
  const playing = (choose: typeof parIn) => (match: MatchState) =>
    afterMoves(match, [0, word(choose(match).word)], [0, DONE]);
  const [playPar, playBest] = [playing(parIn), playing(bestIn)];
  const scoreOf = (end: MatchState, edition?: number) =>
    engine.daily.score(viewOf(end), 0, end.result!, edition);

  test("is 100 for par in each of three hands, and no more for beating it", () => {
    expect(scoreOf(playPar(playPar(playPar(deal(RARE_SEED)))))).toBe(100);
    expect(scoreOf(playBest(playBest(playBest(deal(RARE_SEED)))))).toBe(100);
  });

  test("is a whole percentage of par, in which one hand makes up for another", () => {
    const second = afterMoves(start, [0, word("WIN")], [0, DONE]);
    const third = playPar(second);
    const rest = parIn(second).score + parIn(third).score;
    const atPar = scoreOf(playPar(third));
    expect(atPar).toBe(Math.round((100 * (6 + rest)) / (15 + rest)));
    expect(scoreOf(playBest(playBest(second)))).toBeGreaterThan(atPar);
  });

  test("counts a hand never dealt as the mean of those that were", () => {
    const second = playPar(start);
    const dealt = sum([parIn(start).score, parIn(second).score]);
    const resigned = afterMoves(second, [0, RESIGN]);
    expect(scoreOf(resigned)).toBe(Math.round((100 * parIn(start).score) / (dealt + dealt / 2)));
  });

  test.each([
    ["a rare word", "CIEALOEBRO", 20],
    ["a coarse word", "FUCKIIIUUA", 13],
    ["no word that has been added since", "ZENTUUUUUU", 4],
  ])("of the first edition is scored against the best word, with %s", (_, hand, best) => {
    const view = { ...holding(hand), options: { rounds: 1, dictionary: true }, totals: [2] };
    const outcome = { scores: [2], winners: [0], reason: "finished" } as const;
    expect(engine.daily.score(view, 0, outcome, 1)).toBe(Math.round(200 / best));
  });
});

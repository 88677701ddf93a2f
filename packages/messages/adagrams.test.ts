import { expect, test } from "vitest";
import { bestWord, scoreWord } from "#rules/adagrams/letters.ts";
import { tieText } from "./adagrams.ts";

function textFor(played, options = {}) {
  const words = played.map((word, seat) => ({ word, seat, score: scoreWord(word) }));
  return tieText({ hand: [], words, winner: bestWord(words) }, options);
}

test.each([
  [["RATES", "CAT"], "CAT and RATES both make 5. A tie goes to the shorter word."],
  [["CATS", "CAT"], ""],
  [
    ["QAAAAAAA", "AAAAAAAAAX"],
    "AAAAAAAAAX and QAAAAAAA both make 25. A tie goes to a word of all ten letters.",
  ],
  [
    ["CAT", "ACT"],
    "CAT and ACT both make 5. Such a tie goes by the order of the seats, which starts one further on each round.",
  ],
  [
    ["CAT", "CAT"],
    "More than one player found CAT. Such a tie goes by the order of the seats, which starts one further on each round.",
  ],
  [["CAT"], ""],
  [[], ""],
])("%j", (played, text) => {
  expect(textFor(played)).toBe(text);
});

test("where everyone scores, a tie costs nobody anything", () => {
  expect(textFor(["CAT", "ACT"], { scoring: "everyone" })).toBe("");
});

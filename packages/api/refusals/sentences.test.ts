import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseOptions, playMove, startMatch, unwrap } from "#rules";
import { refusalOf } from "#test/support/matches.ts";
import { sentenceFor } from "./sentences.ts";

const ENGLISH = new URL("../../messages/catalogues/en/", import.meta.url);

const asSent = (refusal) => JSON.parse(JSON.stringify({ ...refusal, detail: "As it was sent." }));

test("no two catalogues of refusals have one key", () => {
  const keys = readdirSync(ENGLISH)
    .filter((file) => file.startsWith("refusals-"))
    .flatMap((file) => Object.keys(JSON.parse(readFileSync(new URL(file, ENGLISH), "utf8"))));
  expect(keys).toContain("box-filled");
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});

test.each([
  ["adagrams", {}, { type: "word", word: "a1" }],
  ["adagrams", {}, { type: "word", word: "" }],
  ["adagrams", { rounds: 11 }],
  ["yahtzee", {}, { type: "score", category: "ones" }],
  ["yahtzee", {}, { type: "score", category: "sevens" }],
  ["yahtzee", {}, { type: "roll" }],
  ["yahtzee", { dice: 6 }],
  ["mastermind", {}, { type: "set-code", code: "ABC" }],
  ["mastermind", { colours: 9 }],
  ["mastermind", { clues: 1 }],
  ["connect-four", { first: 1 }, { type: "drop", column: 8 }],
  ["connect-four", { board: [[0]] }],
])("a refusal in %s, with %j, is worded again from its values", (game, options, move = null) => {
  const started = startMatch({ game, options, seatCount: 2, seed: "0".repeat(64) });
  const attempt = { id: "a-move-id", seat: 0, step: 0, move };
  const refusal = refusalOf(move ? playMove(unwrap(started), attempt) : started);
  expect(sentenceFor(asSent(refusal))).toBe(refusal.detail);
});

test("an unknown case, or a refusal with no values, is told as it was sent", () => {
  const refusal = asSent(refusalOf(parseOptions("mastermind", { rounds: 9 })));
  expect(refusal).toMatchObject({ code: "bad-option", case: "rounds", values: { min: 1, max: 5 } });
  expect(sentenceFor({ ...refusal, case: "newer" })).toBe("As it was sent.");
  expect(sentenceFor({ ...refusal, values: undefined })).toBe("As it was sent.");
});

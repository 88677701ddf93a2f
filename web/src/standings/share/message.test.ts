import { expect, onTestFinished, test } from "vitest";
import { spoken } from "#messages/spoken.ts";
import { GAME_IDS, GAMES, matchView, startMatch, unwrap } from "#rules";
import { playOut, seededRandom, seedOf } from "#test/support/playout.ts";
import { messageOf } from "./message.ts";

const ASK = "You get the same deal. Can you beat that?";

function linesOf(game, score, match?, more = {}) {
  const challenge = { id: "abc", game, mine: { matchId: "own", score }, entries: [], ...more };
  const over = match && { game, seat: 0, status: { phase: "over", winners: [0] }, ...match };
  const lines = messageOf({ challenge, match: over, streak: match?.streak }, "https://a.test");
  expect(lines.split("\n").slice(-2)).toEqual([ASK, `https://a.test/challenges/abc?game=${game}`]);
  return lines.split("\n").slice(0, -2);
}

test("without its game, a message is a score, a place and the link", () => {
  const entries = [{ rank: 1 }, { rank: 2, matchId: "own" }];
  expect(linesOf("mastermind", 4, undefined, { entries })).toEqual([
    "Mastermind on Parlour: 4 guesses, 2nd of 2.",
  ]);
});

test("a message is in the sender's language, and its link is in none", () => {
  spoken.language = "de";
  onTestFinished(() => void (spoken.language = "en"));
  const challenge = { id: "abc", game: "yahtzee", mine: { score: 212 }, entries: [] };
  expect(messageOf({ challenge }, "https://a.test").split("\n")).toEqual([
    "Yahtzee auf Parlour: 212 Punkte.",
    "Du bekommst dieselbe Ausgangslage. Schaffst du es besser?",
    "https://a.test/challenges/abc?game=yahtzee",
  ]);
});

test("a Mastermind daily is its grids of clues, and the streak", () => {
  const solved = { marks: ["exact", "exact", "exact"] };
  const past = [
    { guesses: [{ marks: ["absent", "misplaced", "exact"] }, solved] },
    { guesses: [{ code: "ABC", exact: 1, misplaced: 1 }, solved] },
  ];
  const daily = { day: "2027-01-05", score: 4 };
  expect(linesOf("mastermind", 4, { view: { past }, daily, streak: 10 })).toEqual([
    "Parlour daily, 5 Jan 2027. Mastermind: 4 guesses.",
    ...["⬜🟨🟩", "🟩🟩🟩", "", "🟩🟨⬜", "🟩🟩🟩"],
    "🔥 10 days",
  ]);
});

test("an Adagrams daily gives the points that a friend must beat, and the share of par", () => {
  const view = { past: [{ winner: { score: 22 } }, { winner: null }, { winner: { score: 9 } }] };
  const daily = { day: "2027-01-05", score: 55 };
  expect(linesOf("adagrams", 31, { view, daily, streak: 1 })).toEqual([
    "Parlour daily, 5 Jan 2027. Adagrams: 31 points (55% of par).",
    ...["🟩🟩🟩🟩🟩", "⬜⬜⬜⬜⬜", "🟩🟩⬜⬜⬜"],
  ]);
});

test.each(GAME_IDS)("the picture of %s has no letter or digit to give away", (game) => {
  const start = startMatch({ game, seatCount: GAMES[game].seats.min, seed: seedOf(1) });
  const play = playOut(unwrap(start), seededRandom(1)).at(-1);
  const [, ...picture] = linesOf(game, 1, { view: matchView(play, 0) });
  expect(picture.join("")).toMatch(/^[^\p{L}\p{N}]{4,}$/u);
});

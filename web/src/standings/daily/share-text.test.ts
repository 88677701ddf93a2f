import { expect, test } from "vitest";
import type { Today } from "#api";
import { GAME_IDS } from "#rules";
import { untouchedDay } from "./progress.ts";
import { shareText } from "./share-text.ts";

const done = { state: "done", matchId: "secret", reason: "finished" } as const;

const today: Today = {
  ...untouchedDay(Date.UTC(2026, 11, 31, 23, 59)),
  challenges: [
    { ...done, game: "adagrams", score: 87, points: 87 },
    { state: "playing", game: "yahtzee", matchId: "secret" },
    { ...done, game: "mastermind", score: 33, points: 0 },
    { ...done, game: "connect-four", score: 100, points: 100 },
  ],
};

test("the shared text has the finished challenges' scores, and nothing of their deals", () => {
  const streak = { current: 5, best: 9, keptToday: true };
  expect(shareText({ ...today, streak }, "https://example.com").split("\n")).toEqual([
    "Parlour daily, 31 Dec 2026",
    "🟩🟩🟩🟩⬜ Adagrams 87%",
    "⬜⬜⬜⬜⬜ Mastermind 33 guesses",
    "🟩🟩🟩🟩🟩 Connect Four 100 points",
    `187/${100 * GAME_IDS.length} · 🔥 5 days`,
    "https://example.com/daily",
  ]);
});

test("a first day is not yet a streak to boast of", () => {
  const streak = { current: 1, best: 1, keptToday: true };
  expect(shareText({ ...today, streak }, "")).toContain(`\n187/${100 * GAME_IDS.length}\n`);
});

test("a visitor's day turns at midnight UTC", () => {
  expect(today).toMatchObject({ day: "2026-12-31", resetsAt: "2027-01-01T00:00:00.000Z" });
  expect(untouchedDay(Date.UTC(2027, 0, 1)).day).toBe("2027-01-01");
});

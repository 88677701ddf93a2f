import { expect, test } from "vitest";
import { weekCsv, winnersCsv } from "./csv.ts";

const [first, second] = ["a", "b"].map((id) => ({ id, name: "Sam" }));

const deals = {
  days: [{ day: "2026-01-12", game: "yahtzee" }],
  week: [
    { rank: 1, player: second, points: 80, days: [80] },
    { rank: 2, player: first, points: 0, days: [null] },
  ],
  pastWeeks: [{ monday: "2026-01-05", winners: [second], points: 410 }],
};

test("a member who has not played a deal has no rank, and keeps their daily points", () => {
  const week = [
    { rank: 1, player: first, points: 61, games: { yahtzee: 61 } },
    { rank: 2, player: second, points: 0, games: {} },
  ];
  expect(weekCsv({ week }, deals)).toEqual([
    ["Rank", "Player", "Yahtzee 2026-01-12", "Points", "Dailies"],
    [1, "Sam (2)", 80, 80, null],
    [null, "Sam (1)", null, 0, 61],
  ]);
});

test("a week that may yet change says so", () => {
  const pastWeeks = [{ ...deals.pastWeeks[0], stillPlaying: 1 }];
  expect(winnersCsv({ ...deals, pastWeeks })[1][0]).toBe("Week of 2026-01-05, so far");
});

test("a past winner is told apart from a member of the same name", () => {
  expect(winnersCsv(deals)[1]).toEqual(["Week of 2026-01-05", "Sam (2)", 410]);
});

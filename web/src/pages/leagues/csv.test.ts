import { expect, onTestFinished, test } from "vitest";
import { spoken } from "#messages/spoken.ts";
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

test.each([
  ["de", "Platz Name Punkte Tagesspiele", "Woche Sieg Punkte"],
  ["es", "Pos. Nombre Puntos Juegos del día", "Semana Ganador Puntos"],
  ["fr", "Rang Nom Points Jeux du jour", "Semaine Vainqueur Points"],
  ["pt", "Pos. Nome Pontos Jogos do dia", "Semana Vencedor Pontos"],
])("the headings are in %s for its readers", (language, ofWeek, ofWinners) => {
  spoken.language = language;
  onTestFinished(() => void (spoken.language = "en"));
  expect(weekCsv({ week: [] }, { ...deals, days: [] })[0].join(" ")).toBe(ofWeek);
  expect(winnersCsv(deals)[0].join(" ")).toBe(ofWinners);
});

test("a week that may yet change says so", () => {
  const pastWeeks = [{ ...deals.pastWeeks[0], stillPlaying: 1 }];
  expect(winnersCsv({ ...deals, pastWeeks })[1][0]).toBe("Week of 2026-01-05, so far");
});

test("a past winner is told apart from a member of the same name", () => {
  expect(winnersCsv(deals)[1]).toEqual(["Week of 2026-01-05", "Sam (2)", 410]);
});

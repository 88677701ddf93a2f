import { expect, onTestFinished, test } from "vitest";
import { spoken } from "#messages/spoken.ts";
import { GAME_IDS, GAMES } from "#rules";
import { scoringOf } from "#web/games/scoring.ts";
import { isRoundStreak } from "#web/standings/daily/milestones.ts";
import { untouchedDay } from "#web/standings/daily/progress.ts";
import { bandsOf } from "./bands.ts";
import { weeksOf } from "./calendar.ts";
import { recapOf } from "./recap.ts";

const code = (score, more = {}) => ({ mastermind: { score, points: 70, ...more } });
const DICE = { yahtzee: { score: 200, points: 50 } };
const january = (days) =>
  Object.entries(days)
    .map(([date, games]) => ({ day: `2027-01-${date.padStart(2, "0")}`, games }))
    .reverse();

test.each([
  [6, 1, false, { 6: code(9) }, []],
  [6, 1, false, { 5: code(14) }, ["Yesterday: Mastermind, 14 guesses. (mastermind/yesterday)"]],
  [
    6,
    1,
    false,
    { 5: { ...code(14), ...DICE } },
    ["Yesterday: 120 points from 2 games. (overall/yesterday)"],
  ],
  [7, 1, false, { 5: DICE }, ["Yesterday: Missed. Finish one today, and your streak goes on."]],
  [7, 2, true, { 5: DICE, 7: DICE }, ["Yesterday: Missed, and forgiven."]],
  [8, 0, false, { 5: DICE }, ["Last played: 5 Jan 2027."]],
  [8, 1, true, { 5: DICE, 8: DICE }, ["Last played: 5 Jan 2027."]],
  [11, 0, false, { 3: DICE }, ["Last played: 3 Jan 2027."]],
  [
    11,
    0,
    false,
    { 3: DICE, 4: code(14), 8: code(11) },
    [
      "Last played: 8 Jan 2027.",
      "Last week: 2 days of Mastermind, averaging 12.5 guesses. (overall/last-week)",
    ],
  ],
])(
  "on %i January, with a streak of %i, the page recalls its days",
  (date, current, keptToday, days, lines) => {
    const today = { ...untouchedDay(Date.UTC(2027, 0, date)), streak: { current, keptToday } };
    const said = recapOf(today, january(days)).map(
      ({ label, text, board }) =>
        `${label} ${text}${board ? ` (${board.game}/${board.period})` : ""}`,
    );
    expect(said).toEqual(lines);
  },
);

test("the recap's dates and counts are in the reader's language", () => {
  spoken.language = "de";
  onTestFinished(() => void (spoken.language = "en"));
  const days = january({ 8: { ...code(14), ...DICE } });
  expect(recapOf(untouchedDay(Date.UTC(2027, 0, 11)), days)).toMatchObject([
    { label: "Zuletzt gespielt:", text: "08.01.2027." },
    { label: "Letzte Woche:", text: "2 Partien an 1 Tag." },
  ]);
});

test("a visitor's day turns at midnight UTC", () => {
  expect(untouchedDay(Date.UTC(2026, 11, 31, 23, 59))).toMatchObject({
    day: "2026-12-31",
    resetsAt: "2027-01-01T00:00:00.000Z",
  });
});

test("the calendar marks kept days, and a single missed one between them", () => {
  const days = january({ 5: DICE, 6: code(33, { isCutShort: true }), 7: DICE, 10: DICE });
  const drawn = (today) =>
    weeksOf(today, days).map((week) => week.map(({ mark }) => mark?.[0] ?? ".").join(""));
  expect(drawn("2027-01-10")).toEqual([".kfk..k"]);
  expect(drawn("2027-01-12")).toEqual([".kfk..k", "f......"]);
  expect(drawn("2027-01-13")).toEqual([".kfk..k", "......."]);
  expect(drawn("2027-06-01")).toHaveLength(5);
});

test("a round streak is marked on the day on which it is reached", () => {
  const round = (keptToday) =>
    [0, 1, 4, 5, 6, 10, 15, 20, 100].filter((current) =>
      isRoundStreak({ current: current, keptToday: keptToday && current > 0 }),
    );
  expect([round(true), round(false)]).toEqual([[5, 10, 20, 100], []]);
});

test("a chart adds scores up by band, and marks today's", () => {
  const distribution = [412, 300, 180].map((score) => ({ score, days: 2 }));
  expect(bandsOf("yahtzee", { distribution }, 180).map(Object.values)).toEqual([
    ["300+", 4, false],
    ["250–299", 0, false],
    ["200–249", 0, false],
    ["150–199", 2, true],
    ["0–149", 0, false],
  ]);
});

test.each(GAME_IDS)("the bands of %s run from best to worst, and hold a missed day", (game) => {
  const { better, daily } = GAMES[game].ranking;
  const { bands } = scoringOf(game);
  const ends = (better === "higher" ? bands.toReversed() : bands).flat();
  expect(ends).toEqual(ends.toSorted((a, b) => a - b));
  expect(bandsOf(game, { distribution: [] }, daily.missedDay).at(-1).holdsToday).toBe(true);
});

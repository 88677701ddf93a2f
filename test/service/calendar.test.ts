import { expect, test } from "vitest";
import { solveDaily, solveIn, serviceFor } from "./support.ts";

const GAME = "mastermind";
const MISSED = 33;

async function scoresOf(player) {
  const periods = ["today", "yesterday", "week", "last-week"];
  const placings = await Promise.all(
    periods.map((period) => player.placing(GAME, period, player.id)),
  );
  return Object.fromEntries(
    periods.flatMap((period, index) =>
      placings[index] ? [[period, placings[index].entry.score]] : [],
    ),
  );
}

test("a daily begun at 23:59 and ended at 00:01 belongs to the day on which it began", async () => {
  const service = await serviceFor("2026-12-31T23:59:00Z");
  const ada = await service.player();
  const attempt = await ada.startDaily(GAME);

  service.setTime("2027-01-01T00:01:00Z");
  const end = await solveDaily(service, ada, attempt, 2);
  expect(end.daily).toEqual({ day: "2026-12-31", score: 6 });
  expect(end.boards).toContainEqual({ game: GAME, period: "yesterday" });
  expect(await scoresOf(ada)).toEqual({ yesterday: 6, week: 6 + 4 * MISSED });
  expect(await ada.today()).toMatchObject({
    day: "2027-01-01",
    resetsAt: "2027-01-02T00:00:00.000Z",
    streak: { current: 1, keptToday: false },
  });
  expect((await ada.startDaily(GAME)).id).not.toBe(attempt.id);
});

test("a week runs from Monday, straight through the new year", async () => {
  const service = await serviceFor("2026-12-31T12:00:00Z");
  const ada = await service.player();
  for (const [day, guesses] of [
    ["2026-12-31", 1],
    ["2027-01-01", 2],
    ["2027-01-03", 3],
  ]) {
    service.setTime(`${day}T23:59:59Z`);
    await solveDaily(service, ada, await ada.startDaily(GAME), guesses);
  }
  const week = 3 + 6 + 9 + 2 * MISSED;
  expect(await scoresOf(ada)).toEqual({ today: 9, week });

  service.setTime("2027-01-04T00:00:00Z");
  expect(await scoresOf(ada)).toEqual({ yesterday: 9, "last-week": week });
  expect((await ada.leaderboard(GAME, "last-week")).days).toEqual({
    first: "2026-12-28",
    last: "2027-01-03",
    final: false,
  });

  service.setTime("2027-01-04T01:00:00Z");
  await solveDaily(service, ada, await ada.startDaily(GAME), 4);
  expect(await scoresOf(ada)).toEqual({
    today: 12,
    yesterday: 9,
    week: 12 + 4 * MISSED,
    "last-week": week,
  });
  expect((await ada.leaderboard(GAME, "last-week")).days.final).toBe(true);
  expect((await ada.today()).streak).toEqual({ current: 4, best: 4, keptToday: true });
});

test("an attempt that is never finished is resigned an hour after its day, and counts", async () => {
  const service = await serviceFor("2026-12-31T08:00:00Z");
  const ada = await service.player();
  await solveIn(service, ada, await ada.startDaily(GAME), 4);
  await ada.startDaily("connect-four");

  service.setTime("2027-01-01T00:59:59Z");
  await service.sweep();
  expect(await scoresOf(ada)).toEqual({});

  service.setTime("2027-01-01T01:00:00Z");
  await service.sweep();
  expect(await scoresOf(ada)).toMatchObject({ yesterday: 4 + 11 + 11 });
  expect((await ada.placing("connect-four", "yesterday", ada.id)).entry.score).toBe(0);
  expect((await ada.placing("overall", "yesterday", ada.id)).entry.score).toBe(29);
  expect(await ada.profile()).toMatchObject({ streak: { current: 0 }, bests: [] });
});

test("no copy of a board is kept past the end of its day", async () => {
  const service = await serviceFor("2026-12-25T23:59:57Z");
  const { headers } = await fetch(`${service.url}/api/leaderboards/yahtzee/today`);
  expect(headers.get("cache-control")).toBe("public, max-age=0, s-maxage=3");
});

import { expect, test } from "vitest";
import { addDays, DAY, dayOf } from "#functions/base/time.ts";
import { matchAt } from "#functions/matches/match.ts";
import { moveToHistory } from "#functions/matches/pointers.ts";
import { playerAt } from "#functions/players/player.ts";
import { DAILY_LOGS, logDailies } from "#functions/results/daily-log.ts";
import { recordResult } from "#functions/results/record.ts";
import { collect } from "#functions/store/store.ts";
import { resign } from "#test/support/players.ts";
import { everyItem, serviceFor, solveDaily } from "./support.ts";

/** One Mastermind daily a day, from 30 December, with this many guesses at each code. */
async function withDailies(...guesses: number[]) {
  const service = await serviceFor("2026-12-29T12:00:00Z");
  const player = await service.player();
  const matches = [];
  for (const count of guesses) {
    service.passTime(DAY);
    matches.push(await solveDaily(service, player, await player.startDaily("mastermind"), count));
  }
  return { service, player, matches };
}

/** Copies of a finished daily, one for each of the days before it. */
async function copiesBefore(service, id: string, count: number) {
  const match = await service.stored(id);
  return Array.from({ length: count }, (_, index) => {
    const createdAt = match.createdAt - (index + 1) * DAY;
    const daily = { ...match.daily, day: dayOf(createdAt) };
    return { ...match, id: String(index).padStart(20, "m"), createdAt, daily };
  });
}

async function everyPage(player) {
  const pages = [await player.myDailies()];
  while (pages.at(-1).cursor) pages.push(await player.myDailies(pages.at(-1).cursor));
  return pages.map(({ days }) => days.map(({ day }) => day));
}

const daysBack = (last: string, count: number) =>
  Array.from({ length: count }, (_, index) => addDays(last, -index));

test("lists each day's scores, newest first, across a new year", async () => {
  const { player } = await withDailies(5, 3, 4);
  await resign(player, await player.startDaily("yahtzee"));
  await player.startDaily("adagrams");
  expect(await player.myDailies()).toEqual({
    days: [
      {
        day: "2027-01-01",
        games: {
          yahtzee: { score: 0, points: 0, isCutShort: true },
          mastermind: { score: 12, points: 88 },
        },
      },
      { day: "2026-12-31", games: { mastermind: { score: 9, points: 100 } } },
      { day: "2026-12-30", games: { mastermind: { score: 15, points: 75 } } },
    ],
    cursor: null,
  });
});

test("a best is dated from the day on which it was first reached", async () => {
  const { player } = await withDailies(5, 3, 4, 3);
  expect(await player.dailyStats()).toEqual({
    mastermind: {
      played: 4,
      mean: 11.25,
      best: { score: 9, day: "2026-12-31" },
      distribution: [
        { score: 9, days: 2 },
        { score: 12, days: 1 },
        { score: 15, days: 1 },
      ],
    },
  });
});

test("a daily that is recorded twice counts once, and one that is left counts on its own day", async () => {
  const { service, player, matches } = await withDailies(4);
  await recordResult(service.services, await service.stored(matches[0].id));
  await player.startDaily("yahtzee");
  service.passTime(DAY);
  await service.sweep();
  expect((await player.dailyStats()).mastermind.played).toBe(1);
  const { days } = await player.myDailies();
  expect(days).toMatchObject([{ day: "2026-12-30", games: { yahtzee: { isCutShort: true } } }]);
});

test("a page costs the same after five years as after two, and the pages miss no day", async () => {
  const reads = [];
  for (const count of [700, 1800]) {
    const { service, player, matches } = await withDailies(4);
    await logDailies(service.store, player.id, await copiesBefore(service, matches[0].id, count));
    expect((await everyPage(player)).flat()).toEqual(daysBack("2026-12-30", count + 1));
    const calls = await service.record(() => player.myDailies());
    reads.push(calls.map(({ action, output }) => [action, output.Count]));
  }
  expect(reads[1]).toEqual(reads[0]);
});

test("dailies from before the log are found in the history, some at each request", async () => {
  const { service, player, matches } = await withDailies(4);
  const { store } = service;
  for (const copy of await copiesBefore(service, matches[0].id, 230)) {
    await store.put(matchAt(copy.id), copy);
    await moveToHistory(store, copy, player.id);
  }
  for (const year of await collect(store.list(DAILY_LOGS.of(player.id)))) await store.remove(year);
  const { data } = await store.get(playerAt(player.id));
  await store.put(playerAt(player.id), { ...data, hasWholeDailyLog: undefined });

  expect((await everyPage(player)).flat()).toEqual(daysBack("2026-12-30", 231));
  expect((await player.dailyStats()).mastermind.played).toBe(231);

  await player.deleteMe();
  for (let sweeps = 0; sweeps < 3; sweeps++) await service.sweep();
  const own = (await everyItem(service)).filter(({ pk }) => pk.S === `player#${player.id}`);
  expect(own.map(({ sk }) => sk.S)).toEqual(["player"]);
});

test("the days are exported, and a cursor from elsewhere is refused", async () => {
  const { player } = await withDailies(5, 3);
  expect((await player.exportData()).days).toEqual((await player.myDailies()).days);
  await expect(player.myDailies("yesterday")).rejects.toMatchObject({ code: "bad-cursor" });
});

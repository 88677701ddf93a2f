import { expect, test } from "vitest";
import { collect } from "#functions/store/store.ts";
import { CAREERS } from "#functions/results/career.ts";
import { matchAt } from "#functions/matches/match.ts";
import { playerAt } from "#functions/players/player.ts";
import { recordResult } from "#functions/results/record.ts";
import { EASY_BOT, ME, playToEnd, resign, startSolo } from "#test/support/players.ts";
import { serviceFor, solveIn } from "./support.ts";

async function withGames(...guesses: number[]) {
  const service = await serviceFor();
  const player = await service.player();
  const solve = async (count: number) => {
    service.passTime(1000);
    return solveIn(service, player, await startSolo(player, "mastermind"), count);
  };
  const matches = [];
  for (const count of guesses) matches.push(await solve(count));
  return { service, player, matches, solve };
}

test("sums up each game, and leaves a resignation out of the mean", async () => {
  const { player } = await withGames(5, 2, 5);
  await resign(player, await startSolo(player, "mastermind"));
  const { games } = await player.stats();
  expect(games.mastermind).toMatchObject({ played: 4, scored: 3, best: 2, mean: 4, against: {} });
  expect(games.mastermind.recent.map(({ score }) => score)).toEqual([5, 2, 5, null]);
  expect(games.yahtzee).toMatchObject({ played: 0, best: null, mean: null, recent: [] });
});

test("counts wins and losses by opponent, and follows the rating", async () => {
  const { player } = await withGames();
  const start = () => player.createMatch({ game: "connect-four", seats: [ME, EASY_BOT] });
  await playToEnd([player], await start());
  await resign(player, await start());
  const { against, rating, recent, mean } = (await player.stats()).games["connect-four"];
  const { won, drawn, lost } = against.easy;
  expect([won + drawn + lost, lost > 0, mean]).toEqual([2, true, (won + drawn / 2) / 2]);
  expect(rating).toBe((await player.profile()).bests[0].score);
  expect(recent[1].ratingBefore).not.toBe(recent[0].ratingBefore);
});

test("a result that is recorded twice counts once", async () => {
  const { service, player, matches } = await withGames(3);
  await recordResult(service.services, await service.stored(matches[0].id));
  expect((await player.stats()).games.mastermind.played).toBe(1);
});

test("the first release's games are counted once, beside later ones", async () => {
  const { service, player, matches, solve } = await withGames(6, 2);
  const { store } = service;
  for (const { id } of matches) {
    await store.put(matchAt(id), { ...(await service.stored(id)), isInCareers: undefined });
  }
  const stored = (await store.get(playerAt(player.id))).data;
  await store.put(playerAt(player.id), { ...stored, hasWholeCareer: undefined });
  for (const career of await collect(store.list(CAREERS.of(player.id)))) await store.remove(career);

  await solve(4);
  const [first, twin] = await Promise.all([player.stats(), player.stats()]);
  expect(first.games.mastermind).toMatchObject({ played: 3, best: 2, mean: 4 });
  expect(twin).toEqual(first);
  await solve(8);
  const { recent } = (await player.stats()).games.mastermind;
  expect(recent.map(({ score }) => score)).toEqual([6, 2, 4, 8]);
});

test("asking costs the same after more games", async () => {
  const { service, player, solve } = await withGames(2);
  const cost = async () =>
    JSON.stringify((await service.record(() => player.stats())).map(({ action }) => action).sort());
  const before = await cost();
  for (const guesses of [1, 1, 1]) await solve(guesses);
  expect(await cost()).toBe(before);
  expect(before).not.toContain("Query");
});

test("they are exported, and erased with the player", async () => {
  const { service, player } = await withGames(3);
  expect((await player.exportData()).stats).toEqual(await player.stats());
  await player.deleteMe();
  expect(await collect(service.store.list(CAREERS.of(player.id)))).toEqual([]);
});

import { expect, test } from "vitest";
import { findPlayers, recount, renamePlayer, setHidden } from "#functions/api/admin.ts";
import { addCounts } from "#functions/boards/counts.ts";
import { startSolo } from "#test/support/players.ts";
import { serviceFor, solveIn } from "./support.ts";

async function board() {
  const service = await serviceFor();
  const [zoe, bob] = [await service.player("Zoë"), await service.player("Bob")];
  const solve = async (player, guesses) =>
    solveIn(service, player, await startSolo(player, "mastermind"), guesses);
  const match = await solve(zoe, 2);
  await solve(bob, 3);
  const rows = async () => {
    const { entries, total } = await bob.leaderboard("mastermind", "all-time");
    expect(total).toBe(entries.length);
    return entries.map(({ rank, player, score }) => `${rank} ${player.name} ${score}`);
  };
  return { service, store: service.store, zoe, bob, match, solve, rows };
}

test("a player is found by id, or by part of their name however it is accented", async () => {
  const { store, zoe } = await board();
  const report = { id: zoe.id, name: "Zoë", hidden: false, createdAt: "2026-12-25T12:00:00.000Z" };
  expect(await findPlayers(store, zoe.id)).toEqual([report]);
  expect(await findPlayers(store, "ZOE")).toEqual([report]);
  expect(await findPlayers(store, "nobody")).toEqual([]);
});

test("a hidden player plays on unseen, and comes back with what they earned meanwhile", async () => {
  const { store, zoe, bob, match, solve, rows } = await board();
  await setHidden(store, zoe.id, true);
  await solve(zoe, 1);
  expect(await rows()).toEqual(["1 Bob 3"]);
  expect(await bob.placing("mastermind", "all-time", zoe.id)).toBeNull();
  expect(await bob.placing("mastermind", "all-time", bob.id)).toMatchObject({
    entry: { rank: 1 },
    total: 1,
  });
  expect((await bob.match(match.id)).seats[0].name).toBeNull();
  expect((await zoe.match(match.id)).seats[0].name).toBe("Zoë");

  await setHidden(store, zoe.id, false);
  expect(await rows()).toEqual(["1 Zoë 1", "2 Bob 3"]);
});

test("a new name shows on the board, and must itself be fit", async () => {
  const { store, zoe, rows } = await board();
  await renamePlayer(store, zoe.id, "Quiet Wren");
  expect(await rows()).toEqual(["1 Quiet Wren 2", "2 Bob 3"]);
  await expect(renamePlayer(store, zoe.id, "")).rejects.toThrow("at least one character");
  await expect(renamePlayer(store, "nobody", "Wren")).rejects.toThrow("no such player");
});

test("a recount corrects counts that have drifted", async () => {
  const { store, bob } = await board();
  const drift = new Map([
    [1, 4],
    [9, -1],
  ]);
  await addCounts(store, { game: "mastermind", kind: "all-time" }, "2", drift);
  expect((await bob.placing("mastermind", "all-time", bob.id)).entry.rank).toBe(6);

  expect(await recount(store, "mastermind", "all-time")).toEqual({
    board: "mastermind/all-time",
    players: 2,
    corrected: 5,
  });
  expect(await bob.placing("mastermind", "all-time", bob.id)).toMatchObject({
    entry: { rank: 2 },
    total: 2,
  });
  await expect(recount(store, "yahtzee", "average")).rejects.toThrow("A board is one of");
});

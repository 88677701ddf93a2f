import { expect, test } from "vitest";
import { createClient } from "#api";
import { reportAt } from "#functions/account/reports.ts";
import {
  dailyFigures,
  dismissReport,
  listReports,
  renamePlayer,
  setHidden,
} from "#functions/api/admin.ts";
import { DAY } from "#functions/base/time.ts";
import { RATE_LIMITS } from "#functions/platform/rate-limits.ts";
import { range } from "#rules";
import { ME, OPEN, play, resign, startSolo } from "#test/support/players.ts";
import { expectRefusal } from "../api/support.ts";
import { serviceFor, solveDaily, solveIn } from "./support.ts";

async function threePlayers(...settings) {
  const service = await serviceFor(...settings);
  const [ada, bob, cy] = await Promise.all(["Ada", "Bob", "Cy"].map(service.player));
  return { service, ada, bob, cy, visitor: createClient({ baseUrl: service.url, tries: 1 }) };
}

test("reports are listed by how many made them, and raise a metric until each is dealt with", async () => {
  const { service, ada, bob, cy, visitor } = await threePlayers();
  const shared = await cy.createMatch({ game: "yahtzee", seats: [ME, { ...ME, name: "Rude" }] });
  await ada.reportName({ matchId: shared.id, seat: 1 });
  for (const reporter of [ada, ada, cy, visitor, visitor])
    await reporter.reportName({ playerId: bob.id });
  await bob.reportName({ playerId: ada.id });
  await expectRefusal(ada.reportName({ matchId: shared.id, seat: 2 }), 404, "no-such-player");
  await ada.deleteMe();

  expect(await listReports(service.store)).toMatchObject([
    { name: "Bob", reports: 3 },
    { name: "Cy", reports: 1, seatNames: ["Rude"] },
  ]);
  const waiting = async () => {
    service.lines.length = 0;
    await service.sweep();
    return service.lines.some((line) => line.ReportsWaiting > 0);
  };
  await setHidden(service.store, bob.id, true);
  expect(await waiting()).toBe(true);
  await dismissReport(service.store, cy.id);
  await cy.reportName({ playerId: bob.id });
  expect(await waiting()).toBe(false);
});

test("a report keeps the name as it was, and each new name can be reported", async () => {
  const { service, ada, bob, visitor } = await threePlayers();
  for (const name of ["Rude", "Ruder", "Rude"]) {
    await bob.rename(name);
    for (const reporter of [ada, ada, visitor]) await reporter.reportName({ playerId: bob.id });
  }
  await bob.rename("Sweet");
  expect(await listReports(service.store)).toMatchObject([
    { name: "Sweet", reports: 4, reportedAs: ["Rude", "Ruder"], seatNames: [] },
  ]);
  expect(await bob.exportData()).toMatchObject({
    reportsOfName: 4,
    reportedNames: ["Rude", "Ruder"],
  });
  await bob.deleteMe();
  expect(await service.store.get(reportAt(bob.id))).toBeUndefined();
});

test("ten names are kept: the most reported, the earliest and the latest", async () => {
  const { service, ada, bob, cy } = await threePlayers();
  for (const number of range(14)) {
    await bob.rename(`Name ${number}`);
    for (const reporter of number === 10 ? [ada, cy] : [ada])
      await reporter.reportName({ playerId: bob.id });
  }
  const [{ reportedAs }] = await listReports(service.store);
  expect(reportedAs).toEqual([...range(8), 10, 13].map((number) => `Name ${number}`));
});

test("the operator's renaming clears the player's names, and leaves a seat's", async () => {
  const { service, ada, bob } = await threePlayers();
  const { id } = await bob.createMatch({ game: "yahtzee", seats: [ME, { ...ME, name: "Rude" }] });
  for (const seat of [0, 1]) await ada.reportName({ matchId: id, seat });
  await renamePlayer(service.store, bob.id, "Wren");
  expect(await listReports(service.store)).toMatchObject([
    { name: "Wren", reports: 1, reportedAs: [], seatNames: ["Rude"] },
  ]);
});

test("a report that was stored without its name is listed, and added to", async () => {
  const { service, ada, bob, visitor } = await threePlayers();
  const { id } = await bob.createMatch({ game: "yahtzee", seats: [ME, { ...ME, name: "Rude" }] });
  await service.store.put(reportAt(bob.id), {
    playerId: bob.id,
    reporters: ["aElCEzH9", "visitor"],
    firstAt: service.now(),
    seat: { matchId: id, seat: 1 },
  });
  expect(await listReports(service.store)).toMatchObject([
    { name: "Bob", reports: 2, reportedAs: [], seatNames: ["Rude"] },
  ]);
  for (const reporter of [ada, visitor]) await reporter.reportName({ playerId: bob.id });
  expect(await listReports(service.store)).toMatchObject([
    { reports: 3, reportedAs: ["Bob"], seatNames: ["Rude"] },
  ]);
});

test("a report that is under way while its player is erased leaves no name behind", async () => {
  const { service, ada, bob } = await threePlayers();
  const eraseFirst = async ({ action, input, proceed }) => {
    if (action.startsWith("Put") && input.Item.pk.S === "reports") await bob.deleteMe();
    return proceed();
  };
  await service.during("calls", eraseFirst, () => ada.reportName({ playerId: bob.id }));
  await expectRefusal(ada.reportName({ playerId: bob.id }), 404, "no-such-player");
  expect(await service.store.get(reportAt(bob.id))).toBeUndefined();
});

test("reports are limited", async () => {
  const { bob, visitor } = await threePlayers(undefined, { rateLimits: true });
  const report = () => visitor.reportName({ playerId: bob.id });
  await Promise.all(range(RATE_LIMITS.reports.perHour).map(report));
  await expectRefusal(report(), 429, "rate-limited");
});

test("a player who keeps off the boards has a league and a rank, and strangers see neither", async () => {
  const { service, ada, bob, cy, visitor } = await threePlayers();
  const { id } = await bob.joinLeague((await ada.createLeague("Class 5B")).id);
  await solveIn(service, ada, await startSolo(ada, "mastermind"), 1);
  await ada.setUnlisted(true);
  await solveDaily(service, ada, await ada.startDaily("mastermind"), 3);
  await solveDaily(service, bob, await bob.startDaily("mastermind"), 2);
  await ada.quickMatch("connect-four");
  const quick = await cy.quickMatch("connect-four");

  const seen = [
    await visitor.podiums(),
    await visitor.match(quick.id),
    await bob.podiumPlacings(ada.id),
  ];
  expect(JSON.stringify(seen)).not.toContain("Ada");
  expect(await visitor.leaderboard("mastermind", "all-time")).toMatchObject({
    entries: [],
    total: 0,
  });
  expect(await bob.placing("mastermind", "today", ada.id)).toBeNull();
  expect(await ada.placing("mastermind", "today", ada.id)).toMatchObject({
    entry: { rank: 2, score: 9 },
    total: 2,
    isListed: false,
  });
  expect((await bob.league(id)).today[0]).toMatchObject({ player: { name: "Ada" }, points: 100 });
  expect(quick.seats[0].name).toBe("Ada");

  await setHidden(service.store, ada.id, false);
  expect((await visitor.leaderboard("mastermind", "today")).total).toBe(1);
  await ada.setUnlisted(false);
  expect((await visitor.leaderboard("mastermind", "today")).total).toBe(2);
});

test("the established board has no provisional player, who still has a standing", async () => {
  const { ada, bob, visitor } = await threePlayers();
  const lose = async (player) =>
    resign(
      player,
      await play(player, await startSolo(player, "connect-four"), { type: "drop", column: 4 }),
    );
  for (const player of [bob, ada, ada, ada, ada, ada]) await lose(player);

  const board = ["connect-four", "all-time"];
  expect((await visitor.leaderboard(...board)).total).toBe(2);
  const established = await visitor.leaderboard(...board, 3, "established");
  expect(established).toMatchObject({ entries: [{ rank: 1, player: { name: "Ada" } }], total: 1 });
  expect((await visitor.podiums()).at(-1).top).toEqual(established);
  expect(await ada.placing(...board, ada.id, "established")).toMatchObject({
    entry: { rank: 1 },
    total: 1,
  });
  expect(await bob.placing(...board, bob.id, "established")).toMatchObject({
    entry: { rating: { provisional: true } },
    total: 2,
    isListed: false,
  });
});

test("a board that can't be read spoils one podium", async () => {
  const { service, visitor } = await threePlayers();
  const failOne = ({ input, proceed }) =>
    JSON.stringify(input).includes("yahtzee/all-time")
      ? Promise.reject(new Error("Injected by a test."))
      : proceed();
  const podiums = await service.during("calls", failOne, () => visitor.podiums());
  expect(podiums).toHaveLength(10);
  expect(podiums.filter(({ top }) => !top)).toEqual([{ game: "yahtzee", period: "all-time" }]);
  expect(podiums.filter(({ game }) => game === "mastermind").map(({ period }) => period)).toEqual([
    "today",
    "average",
  ]);
});

test("a day's figures count each player and each finished game once, as the metrics do", async () => {
  const { service, ada, bob } = await threePlayers();
  await resign(ada, await ada.startDaily("yahtzee"));
  await resign(
    bob,
    await bob.join((await ada.createMatch({ game: "yahtzee", seats: [ME, OPEN] })).id),
  );
  await ada.cancel((await ada.createMatch({ game: "adagrams", seats: [ME, OPEN] })).id);
  await service.sweep();
  service.passTime(DAY);
  await resign(ada, await startSolo(ada, "mastermind"));

  expect(await dailyFigures(service.store, 2, service.now())).toMatchObject([
    { day: "2026-12-26", players: 1, newPlayers: 0, mastermind: 1, yahtzee: 0 },
    {
      day: "2026-12-25",
      players: 2,
      newPlayers: 3,
      adagrams: 0,
      yahtzee: 2,
      dailies: 1,
      together: 1,
    },
  ]);
  const logged = service.lines.filter((line) => line._aws && line.players);
  expect(logged.map(({ players }) => players)).toEqual([1, 1, 1]);
});

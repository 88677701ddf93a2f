import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { openDoorbell } from "#api";
import { ME, OPEN, play, startSolo } from "#test/support/players.ts";
import { openSocket, useServer } from "./support.ts";

const site = useServer();

const ROLL = { type: "roll", keep: [] };
const PATIENT = { timeout: 20_000 };

test("a watcher hears the version at once, and after each change, and nothing else", async () => {
  const [ada, bob] = await site.players(2);
  const { id: matchId, version } = await ada.createMatch({ game: "yahtzee", seats: [OPEN, ME] });
  const socket = await openSocket(site.url());
  await socket.watch(matchId);
  await play(bob, await bob.join(matchId), ROLL);
  await expect
    .poll(() => socket.heard, PATIENT)
    .toEqual([0, 1, 2].map((more) => ({ matchId, version: version + more })));
  await socket.close();
});

test("a solo match notifies its spectator", async () => {
  const ada = await site.player();
  const match = await startSolo(ada, "yahtzee");
  const socket = await openSocket(site.url());
  await socket.watch(match.id);
  await play(ada, match, ROLL);
  await expect
    .poll(() => socket.heard.map(({ version }) => version), PATIENT)
    .toEqual([match.version, match.version + 1]);
  await socket.close();
});

test("a bad message is explained, and the socket stays open", async () => {
  const socket = await openSocket(site.url());
  expect(await socket.ask("hello")).toMatchObject({ code: "bad-message" });
  expect(await socket.watch("A".repeat(20))).toMatchObject({ code: "no-such-match" });
  expect(await socket.watch("x".repeat(5000))).toMatchObject({ code: "no-such-match" });
  await socket.close();
});

test("the client's doorbell comes back after a restart", async () => {
  const [ada, bob] = await site.players(2);
  const lobby = await ada.createMatch({ game: "yahtzee", seats: [ME, OPEN] });
  const connections: boolean[] = [];
  let heard = 0;
  const doorbell = openDoorbell({
    baseUrl: site.url(),
    matchId: lobby.id,
    onRing: (version) => (heard = version),
    onConnected: (isConnected) => connections.push(isConnected),
    openSocket: (url) => new WebSocket(url),
  });
  await expect.poll(() => heard, PATIENT).toBe(lobby.version);

  await site.restart();
  await expect.poll(() => bob.join(lobby.id), PATIENT).toMatchObject({ seat: 1 });
  await expect.poll(() => heard, PATIENT).toBe(lobby.version + 1);
  expect(connections).toContain(false);
  doorbell.close();
});

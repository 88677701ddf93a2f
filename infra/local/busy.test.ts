// The store and the sockets share the server's thread. These tests stall it, and time nothing.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { SECOND } from "#functions/base/time.ts";
import { findPlayer } from "#functions/players/player.ts";
import { SHARDS } from "#functions/store/shards.ts";
import { openSocket } from "#test/api/support.ts";
import { serviceFor, tableOf } from "#test/service/support.ts";
import { play } from "#test/support/players.ts";

function listenTo(channel: string, listener: (message) => void): void {
  subscribe(channel, listener);
  onTestFinished(() => void unsubscribe(channel, listener));
}

function fakeTimers(...toFake): void {
  vi.useFakeTimers({ toFake, shouldAdvanceTime: toFake.includes("setTimeout") });
  onTestFinished(() => void vi.useRealTimers());
}

test("a store that takes ten minutes over a call is waited for, and asked once", async () => {
  const service = await serviceFor();
  const { id } = await service.player("Ada");
  fakeTimers("setTimeout", "clearTimeout");
  let asked = 0;
  listenTo("http.server.request.start", ({ request }) => {
    if (!request.headers.authorization?.includes(service.database.key)) return;
    asked++;
    vi.advanceTimersByTime(600 * SECOND);
  });
  expect(await findPlayer(service.store, id)).toMatchObject({ name: "Ada" });
  expect(asked).toBe(1);
});

test("a move is answered, and heard of, though the thread stalls for longer than AWS would wait", async () => {
  const { service, players, id } = await tableOf(2, "yahtzee");
  const socket = await openSocket(service.url);
  await socket.watch(id);
  const match = await players[0]!.match(id);
  let stalls = 0;
  listenTo("http.client.request.start", ({ request }) => {
    if (!request.path.includes("connections/")) return;
    stalls++;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1.2 * SECOND);
  });

  const { version } = await play(players[0]!, match, { type: "roll", keep: [] });
  await vi.waitFor(() => expect(socket.heard).toContainEqual({ matchId: id, version }), 30_000);
  expect(stalls).toBe(1);
  expect(service.lines.filter(({ level }) => level === "ERROR")).toEqual([]);
});

test("no sweep starts while another is under way", async () => {
  fakeTimers("setInterval", "clearInterval");
  const service = await serviceFor(undefined, { sweepEveryMs: SECOND });
  const calls = await service.record(async () => {
    vi.advanceTimersByTime(60 * SECOND);
    while (!service.lines.some(({ message }) => message === "Swept")) await sleep(10);
  });
  expect(calls.filter(({ input }) => input.IndexName === "due")).toHaveLength(SHARDS.length);
});

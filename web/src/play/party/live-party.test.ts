import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "#api/transport.ts";
import { LiveParty } from "./live-party.svelte.ts";

const { read } = vi.hoisted(() => ({ read: vi.fn() }));
vi.mock("#web/platform/api.ts", () => ({ api: { party: read }, caller: {} }));
vi.mock("#web/session/session.svelte.ts", () => ({ asAnyone: (call) => call() }));

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

let sockets;
let onServer;
let parties = 0;

class FakeSocket extends EventTarget {
  isClosed = false;
  constructor() {
    super();
    sockets.push(this);
  }
  close() {
    this.isClosed = true;
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://127.0.0.1" });
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  sockets = [];
  onServer = { version: 1, ended: false, round: null };
  read.mockReset().mockImplementation(async () => onServer);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A party that a page holds, once its first read has come back. */
async function held(interest = "waiting") {
  const live = LiveParty.of(`party-${++parties}`);
  const release = live.hold(interest);
  await pass(0);
  const announce = (version) => {
    onServer = { ...onServer, version };
    const data = JSON.stringify({ matchId: live.id, version });
    sockets.at(-1).dispatchEvent(new MessageEvent("message", { data }));
  };
  read.mockClear();
  return { live, release, announce };
}

test("it is read at once, and again when the socket tells of a newer version", async () => {
  const { live, announce } = await held();
  expect(live.party.version).toBe(1);
  announce(1);
  await pass(2000);
  expect(read).not.toHaveBeenCalled();
  announce(2);
  await pass(0);
  expect(live.party.version).toBe(2);
});

test("a crowd that joins at once costs one read a second, and the last of it is seen", async () => {
  const { live, announce } = await held();
  for (let version = 2; version <= 31; version++) {
    announce(version);
    await pass(100);
  }
  await pass(1500);
  expect(read.mock.calls.length).toBeLessThanOrEqual(4);
  expect(live.party.version).toBe(31);
});

test("a change during a read leads to another read", async () => {
  const { live, announce } = await held();
  let answer;
  read.mockImplementationOnce(() => new Promise((resolve) => (answer = resolve)));
  live.refresh();
  announce(3);
  await pass(5000);
  expect(read).toHaveBeenCalledTimes(1);
  answer({ ...onServer, version: 2 });
  await pass(1500);
  expect(live.party.version).toBe(3);
});

test("an older answer does not replace a newer one", async () => {
  const { live } = await held();
  live.refresh();
  live.accept({ ...onServer, version: 5 });
  await pass(0);
  expect(read).toHaveBeenCalled();
  expect(live.party.version).toBe(5);
});

test("a read that is older than what was known before it shows that the site was restored", async () => {
  const { live } = await held();
  live.accept({ ...onServer, version: 5 });
  live.refresh();
  await pass(0);
  expect(live.party.version).toBe(onServer.version);
});

test("it polls every five seconds without a socket, and every minute with one", async () => {
  const { announce } = await held();
  await pass(20_000);
  expect(read).toHaveBeenCalledTimes(4);
  announce(1);
  await pass(60_000);
  expect(read).toHaveBeenCalledTimes(5);
});

test("a hidden page does not poll, and reconnects and reads when it is shown", async () => {
  await held();
  document.hidden = true;
  await pass(120_000);
  expect(read).not.toHaveBeenCalled();
  document.hidden = false;
  document.dispatchEvent(new Event("visibilitychange"));
  expect(read).toHaveBeenCalledTimes(1);
  expect(sockets.map(({ isClosed }) => isClosed)).toEqual([true, false]);
});

test("a failure leaves the party on show, and is cleared by the next answer", async () => {
  const { live } = await held();
  read.mockRejectedValueOnce(new ApiError(0, "offline", "No network."));
  await pass(5000);
  expect([live.party.version, live.error.code]).toEqual([1, "offline"]);
  await pass(5000);
  expect(live.error).toBeNull();
});

test("a party that has gone is asked for no more", async () => {
  const { live } = await held();
  read.mockRejectedValue(new ApiError(404, "no-such-party", "It has gone."));
  await pass(120_000);
  expect([live.isGone, read.mock.calls.length]).toEqual([true, 1]);
});

test("the next page keeps the socket, which closes soon after the last has left", async () => {
  const { live, release } = await held();
  release();
  await pass(4000);
  const releaseNext = LiveParty.of(live.id).hold("playing");
  await pass(10_000);
  expect(sockets.map(({ isClosed }) => isClosed)).toEqual([false]);

  releaseNext();
  await pass(5000);
  read.mockClear();
  window.dispatchEvent(new Event("online"));
  await pass(120_000);
  expect([sockets[0].isClosed, live.party, read.mock.calls.length]).toEqual([true, undefined, 0]);
});

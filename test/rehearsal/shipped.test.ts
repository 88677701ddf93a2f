// What only the built functions and the template can get wrong, and the other suites don't try.
import { execFile } from "node:child_process";
import { afterAll, expect, test, vi } from "vitest";
import { createClient } from "#api";
import { GAME_IDS } from "#rules";
import { PAGE_HEADERS, SECURITY_HEADERS } from "#infra/headers.ts";
import { openSocket } from "#test/api/support.ts";
import { MOVES } from "#test/support/moves.ts";
import { ME, OPEN, playToEnd, signUp } from "#test/support/players.ts";
import { startServer } from "./server.ts";

const server = await startServer({ rateLimits: true });
const { url } = server;
afterAll(() => server.close());

const smoke = (...args) =>
  new Promise((resolve) =>
    execFile("node", ["--import", "tsx", "scripts/smoke.ts", ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

test("the smoke test passes, and leaves the board as it found it", async () => {
  const { status, stdout, stderr } = await smoke(url);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout.match(/^ok /gm)).toHaveLength(7);
  expect(await createClient({ baseUrl: url }).leaderboard("yahtzee", "all-time")).toMatchObject({
    entries: [],
    total: 0,
  });
});

test.each([[[]], [["play.example"]], [["http://"]]])(
  "the smoke test, given %j, asks for an address",
  async (args) => {
    expect(await smoke(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Give the site's address"),
    });
  },
);

test("the smoke test says so when the site is down", async () => {
  const stopped = await startServer();
  await stopped.close();
  expect(await smoke(stopped.url)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^FAILED +Load the site: .* can't be reached .*ECONNREFUSED/),
  });
});

test.each(GAME_IDS)("the perfect bot at %s finds its tables in the bundle", async (game) => {
  const player = await signUp(url);
  const match = await player.createMatch({ game, seats: [ME, { kind: "bot", level: "perfect" }] });
  expect((await playToEnd([player], match)).status).toMatchObject({ reason: "finished" });
});

test.each(MOVES)("%s has moved to %s", async (old, now) => {
  const { status, headers } = await fetch(url + old, { redirect: "manual" });
  expect([status, headers.get("location")]).toEqual([301, now]);
});

test("the schedule runs the sweeper, which ends a match that nobody returns to", async () => {
  const [host, guest] = await Promise.all([signUp(url), signUp(url)]);
  const { id } = await host.createMatch({
    game: "connect-four",
    seats: [ME, OPEN],
    secondsPerStep: 10,
  });
  await guest.join(id);
  const { version } = await host.match(id);
  const socket = await openSocket(url);
  await socket.watch(id);

  await vi.waitFor(() => expect(socket.heard.at(-1).version).toBeGreaterThan(version), 60_000);
  expect((await host.record(id)).result.reason).toBe("timeout");
  await socket.close();
});

test.each([
  ["/", 200, "text/html", "no-cache"],
  ["/match/abc?seat=1", 200, "text/html", "no-cache"],
  ["/notices.txt", 200, "text/plain; charset=utf-8", "no-cache"],
  ["/nowhere", 404, "text/html", "no-cache"],
  ["/api/nothing", 404, "application/problem+json", "no-store"],
  ["/api/leaderboards/yahtzee/today?limit=5", 200, "application/json", "s-maxage=10"],
  ["/api/leaderboards/yahtzee/today/players/abc", 404, "application/problem+json", "no-store"],
])("%s is %i, %s and %s, with the security headers", async (path, status, type, caching) => {
  const response = await fetch(url + path);
  expect(response.status).toBe(status);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    ...(type === "text/html" ? PAGE_HEADERS : SECURITY_HEADERS),
    "content-type": expect.stringContaining(type),
    "cache-control": expect.stringContaining(caching),
  });
});

test("a missing asset is not answered with the page", async () => {
  expect((await fetch(`${url}/_app/immutable/gone-1234.js`)).status).toBe(404);
});

test.each(["/", "/api/health", "/api/leaderboards/yahtzee/today"])(
  "HEAD %s is 200",
  async (path) => {
    expect((await fetch(url + path, { method: "HEAD" })).status).toBe(200);
  },
);

test("the session's cookie passes the edge both ways, is Secure, and is never cached", async () => {
  const { id, token } = await signUp(url);
  const post = (path, headers) => fetch(url + path, { method: "POST", headers });
  const kept = await post("/api/session", { authorization: `Bearer ${token}` });
  const [cookie, ...attributes] = kept.headers.get("set-cookie").split("; ");
  expect(attributes).toEqual(expect.arrayContaining(["Secure", "HttpOnly", "SameSite=Strict"]));

  const restored = await post("/api/session/restore", { cookie });
  expect(await restored.json()).toMatchObject({ credentials: { player: { id }, token } });
  for (const { headers } of [kept, restored]) expect(headers.get("cache-control")).toBe("no-store");
});

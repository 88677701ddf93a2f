import { describe, expect, test } from "vitest";
import { ROUTES } from "#api/routes.ts";
import { playToEnd, startSolo } from "#test/support/players.ts";
import { useServer } from "./support.ts";

const site = useServer();

const NO_ID = "A".repeat(20);

async function expectProblem(request: Promise<Response>, status: number, code: string) {
  const response = await request;
  expect(response.headers.get("content-type")).toBe("application/problem+json");
  expect(response.headers.get("cache-control")).toBe("no-store");
  expect(await response.json()).toMatchObject({
    status,
    code,
    detail: expect.stringMatching(/\w.*\.$/),
  });
  expect(response.status).toBe(status);
}

test("health answers, with the server's time and the security headers", async () => {
  const response = await site.send("GET", "/api/health");
  expect(await response.json()).toEqual({ ok: true });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "x-server-time": expect.stringMatching(/^\d{13}$/),
    "content-security-policy": expect.not.stringContaining("unsafe-inline"),
    "strict-transport-security": expect.stringContaining("max-age="),
    "x-content-type-options": "nosniff",
  });
});

test("the OpenAPI document has every route", async () => {
  const { openapi, paths } = await (await site.send("GET", "/api/openapi.json")).json();
  expect(openapi).toMatch(/^3\.1/);
  for (const [name, { method, path }] of Object.entries(ROUTES)) {
    expect(paths[path][method.toLowerCase()].operationId).toBe(name);
  }
});

test.each([
  ["/api/nothing", "no-such-route"],
  ["/api/leaderboards/yahtzee", "no-such-route"],
  [`/api/matches/${NO_ID}`, "no-such-match"],
  [`/api/matches/${"x".repeat(3000)}/record`, "no-such-match"],
  ["/api/leaderboards/chess/today", "no-such-board"],
  ["/api/leaderboards/constructor/all-time", "no-such-board"],
  ["/api/leaderboards/overall/all-time", "no-such-board"],
  ["/api/leaderboards/yahtzee/average", "no-such-board"],
  [`/api/leaderboards/yahtzee/today/players/${NO_ID}`, "not-on-board"],
  [`/api/leagues/${NO_ID}`, "no-such-league"],
])("404 %# is JSON, and is not cached", (path, code) =>
  expectProblem(site.send("GET", path), 404, code),
);

describe("a query", () => {
  test.each([
    "/api/matches/ID?seat=",
    "/api/leaderboards/yahtzee/today?limit=",
    "/api/me/export?cursor=",
  ])("with an empty value is one without it: %s", async (path) => {
    const ada = await site.player();
    const { id } = await playToEnd([ada], await startSolo(ada, "adagrams"));
    const read = async (url: string) => (await site.send("GET", url.replace("ID", id), ada)).json();
    expect(await read(path)).toEqual(await read(path.split("?")[0]));
  });

  test.each([`/api/matches/${NO_ID}?seat=first`, "/api/leaderboards/yahtzee/today?limit=ten"])(
    "of %s gets 400",
    (path) => expectProblem(site.send("GET", path), 400, "bad-query"),
  );
});

describe("a body", () => {
  test.each([
    ["{", 400, "not-json"],
    ["[]", 400, "malformed"],
    ["null", 400, "malformed"],
    ['{"name":7}', 400, "malformed"],
    ['{"name":""}', 422, "name-empty"],
  ])("of %s gets %i", (body, status, code) =>
    expectProblem(site.send("POST", "/api/players", { body }), status, code),
  );

  test("may be 16 KiB, and no more", async () => {
    const send = (bytes: number) => site.send("POST", "/api/players", { body: "{}".padEnd(bytes) });
    expect((await send(16_384)).status).toBe(201);
    await expectProblem(send(16_385), 413, "body-too-large");
  });
});

test.each(Object.entries(ROUTES).filter(([, { token }]) => token === undefined))(
  "%s needs a valid token",
  async (_, { method, path }) => {
    const send = (token?: string) =>
      site.send(method, path.replace(/\{\w+\}/g, NO_ID), {
        token,
        body: method === "GET" ? undefined : "{",
      });
    await expectProblem(send(), 401, "no-token");
    await expectProblem(send(`${(await site.player()).id}.guess`), 401, "bad-token");
  },
);

test("only the top of a board may be cached, and for ten seconds", async () => {
  const cacheControl = async (path: string) =>
    (await site.send("GET", path)).headers.get("cache-control");
  expect(await cacheControl("/api/leaderboards/yahtzee/all-time")).toBe(
    "public, max-age=0, s-maxage=10",
  );
  expect(await cacheControl("/api/health")).toBe("no-store");
});

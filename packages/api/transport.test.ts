import { expect, test } from "vitest";
import { createClient } from "./client.ts";

const problem = (status, code) => Response.json({ code, detail: "Because." }, { status });

/** A client whose requests get these answers in turn. An error stands for a network fault. */
function clientGetting(...answers) {
  const sent = [];
  const fetch = async (url, { body }) => {
    const answer = answers[sent.push({ url, body }) - 1];
    if (answer instanceof Error) throw answer;
    return answer;
  };
  return { sent, client: createClient({ baseUrl: "http://site/", fetch, retryDelayMs: 0 }) };
}

test("a fault of the caller's own is not taken for the network's, nor tried again", async () => {
  let calls = 0;
  const token = () => {
    calls++;
    throw new TypeError("A bug.");
  };
  await expect(createClient({ token }).me()).rejects.toThrow("A bug.");
  expect(calls).toBe(1);
});

test("a fault is tried again with the very same request", async () => {
  const { client, sent } = clientGetting(
    new TypeError(),
    problem(503, "store-unavailable"),
    Response.json({ id: "m" }),
  );
  expect(await client.createMatch({ game: "yahtzee", seats: [{ kind: "me" }] })).toEqual({
    id: "m",
  });
  expect(sent).toEqual(Array(3).fill({ url: "http://site/api/matches", body: sent[0].body }));
  expect(JSON.parse(sent[0].body).requestId).toMatch(/^[\w-]{12}$/);
});

test("a refusal is not", async () => {
  const { client, sent } = clientGetting(problem(404, "no-such-match"));
  await expect(client.match("a/b?c")).rejects.toMatchObject({
    status: 404,
    message: "Because.",
    isTransient: false,
  });
  expect(sent).toEqual([{ url: "http://site/api/matches/a%2Fb%3Fc" }]);
});

test.each([
  ["offline", () => new TypeError("fetch failed")],
  ["busy", () => Response.json({ message: "Too Many Requests" }, { status: 429 })],
  ["bad-answer", () => new Response("<html>", { status: 502 })],
])("after three tries it gives up as %s", async (code, answer) => {
  const { client } = clientGetting(answer(), answer(), answer());
  await expect(client.me()).rejects.toMatchObject({ code, isTransient: true });
});

test("a request that hangs is given up after the time allowed, and not tried again", async () => {
  let tries = 0;
  const fetch = (_, { signal }) => {
    tries++;
    return new Promise((_, reject) => signal.addEventListener("abort", reject));
  };
  await expect(createClient({ fetch, timeoutMs: 5 }).me()).rejects.toMatchObject({ status: 0 });
  expect(tries).toBe(1);
});

test("the server's time comes from fresh answers, and not from cached ones", async () => {
  const DAY = 86_400_000;
  const at = (time, more) =>
    Response.json({}, { headers: { "x-server-time": String(time), ...more } });
  const { client } = clientGetting(
    at(100 * DAY, { "cache-control": "no-store" }),
    at(DAY, { age: "5" }),
    at(DAY, { "cache-control": "public, max-age=0, s-maxage=10" }),
  );
  await client.today();
  await client.leaderboard("yahtzee", "today");
  await client.leaderboard("yahtzee", "today");
  expect(Math.floor(client.serverNow() / DAY)).toBe(100);
});

test("a route that reads no token is sent none, and a POST always has a body", async () => {
  const sent = [];
  const fetch = async (_, { headers, body }) => {
    sent.push([headers.get("authorization"), body]);
    return Response.json({});
  };
  const client = createClient({ token: "secret", fetch });
  await client.podiums();
  await client.join("m");
  expect(sent).toEqual([
    [null, undefined],
    ["Bearer secret", "{}"],
  ]);
});

test("a refusal keeps its own sentence if it can't be translated", async () => {
  const fetch = async () => problem(404, "no-such-match");
  const meWith = (translate) => createClient({ fetch, translate }).me();
  await expect(meWith(async ({ code }) => `Wegen ${code}.`)).rejects.toThrow(
    "Wegen no-such-match.",
  );
  await expect(meWith(() => Promise.reject(new TypeError()))).rejects.toThrow("Because.");
});

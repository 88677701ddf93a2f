import fc from "fast-check";
import { expect, test } from "vitest";
import { PERIODS } from "#api";
import { ROUTES } from "#api/routes.ts";
import { PATH_PARAMETER } from "#api/transport.ts";
import { BOT_LEVELS, GAME_IDS } from "#rules";
import { EASY_BOT, ME, OPEN, resign, startSolo } from "#test/support/players.ts";
import { useServer } from "./support.ts";

const site = useServer();

const ROUTE_NAMES = Object.keys(ROUTES);
const RUNS = Number(process.env.FUZZ_RUNS ?? 25);

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: "binary" }),
  fc.constantFrom(
    "",
    "__proto__",
    "constructor",
    "\ud800",
    "x".repeat(3000),
    -1,
    0.5,
    2 ** 53,
    1e308,
    [],
    {},
  ),
);

/** Mostly a sound value, so that most requests get past the first check. */
const mostly = (sound) => fc.oneof({ arbitrary: sound, weight: 5 }, { arbitrary: junk, weight: 1 });
const oneOf = (...values) => mostly(fc.constantFrom(...values));
const small = mostly(fc.integer({ min: -1, max: 8 }));

const move = fc.record({
  type: oneOf("word", "done", "roll", "score", "guess", "set-code", "drop", "timeout"),
  word: oneOf("TEA", "straße"),
  keep: mostly(fc.array(small, { maxLength: 2 })),
  category: oneOf("chance", "ones"),
  code: oneOf("ABCD", "abc"),
  column: small,
});

const row = mostly(fc.array(oneOf(0, 0, 1, 2), { minLength: 6, maxLength: 7 }));
const option = fc.oneof(
  fc.dictionary(
    fc.constantFrom("rounds", "length", "colours", "maxGuesses", "first", "clues"),
    small,
    { maxKeys: 1 },
  ),
  fc.record({ board: mostly(fc.array(row, { minLength: 5, maxLength: 6 })) }),
);

/** Routes ignore fields that they don't know, so one shape serves for all. */
const body = mostly(
  fc.record({
    name: oneOf("Ada"),
    code: oneOf("0000-0000-0000-0000-0000"),
    game: oneOf(...GAME_IDS),
    seats: mostly(fc.array(oneOf(ME, ME, OPEN, EASY_BOT), { minLength: 1, maxLength: 3 })),
    options: mostly(option),
    secondsPerStep: oneOf(undefined, undefined, 60),
    id: mostly(fc.uuid()),
    seat: oneOf(0, 0, 0, 1),
    step: oneOf(0, 1),
    level: oneOf(...BOT_LEVELS.slice(0, 3)),
    move: mostly(move),
    reaction: oneOf("oops"),
  }),
);

const inUrl = (value) =>
  encodeURIComponent(String(JSON.stringify(value)).replace(/^"|"$/g, ""))
    .slice(0, 3000)
    .replace(/^\.*$/, "_");

test.each(ROUTE_NAMES)("%s gives no 5xx, whatever it is sent", async (name) => {
  const { method, path } = ROUTES[name];
  const ada = await site.player();
  const things = await Promise.all([
    ...GAME_IDS.map((game) => startSolo(ada, game)),
    ada.createMatch({ game: "mastermind", seats: [ME, OPEN] }),
    startSolo(ada, "yahtzee").then((match) => resign(ada, match)),
    ada.createLeague("League"),
  ]);
  const request = fc.record({
    params: fc.record({
      id: oneOf(ada.id, ...things.map(({ id }) => id)),
      playerId: oneOf(ada.id),
      game: oneOf(...GAME_IDS, "overall"),
      period: oneOf(...PERIODS),
    }),
    query: fc.dictionary(fc.constantFrom("seat", "cursor", "limit"), small, { maxKeys: 1 }),
    body,
  });

  await fc.assert(
    fc.asyncProperty(request, async (sent) => {
      const query = Object.entries(sent.query).map(([key, value]) => `${key}=${inUrl(value)}`);
      const url = `${path.replace(PATH_PARAMETER, (_, key) => inUrl(sent.params[key]))}?${query.join("&")}`;
      const response = await site.send(method, url, {
        token: ada.token,
        body: method === "GET" ? undefined : JSON.stringify(sent.body),
      });
      const text = await response.text();
      expect(response.status, text).toBeLessThan(500);
      if (!response.ok) expect(JSON.parse(text).code).toEqual(expect.any(String));
    }),
    {
      seed: ROUTE_NAMES.indexOf(name),
      numRuns: method === "POST" && path.includes("matches") ? 4 * RUNS : RUNS,
    },
  );
});

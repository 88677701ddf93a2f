// What a release stored opens whole in every later one. Mend the code, never these fixtures.
import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { describe, expect, test } from "vitest";
import { createClient } from "#api";
import { FORMAT } from "#functions/store/codec.ts";
import { DAY } from "#functions/base/time.ts";
import { GAME_IDS, verifyRecord } from "#rules";
import { playToEnd } from "#test/support/players.ts";
import { serviceFor } from "../service/support.ts";
import { fixtureNames, readFixture } from "./fixtures.ts";

const FIXTURES = fixtureNames(/^format-.+\.items/);

/** Such as `league/deals`: an item's keys, without the ids, days and numbers in them. */
function kindOf({ pk, sk }) {
  const [[partition], [sort, rest]] = [pk.S.split("#"), sk.S.split("#")];
  if (partition === "counts")
    return pk.S.includes("/established") ? "counts/established" : "counts";
  if (partition === "quick") return sort === "arrivals" ? "quick/arrivals" : "quick/lobby";
  if (partition === "player" && rest === "earlier") return "player/career-earlier";
  return ["player", "league"].includes(partition) ? `${partition}/${sort}` : partition;
}

const KINDS = `
  challenge code counts counts/established figures league/deals league/league limit match pairing
  party push quick/arrivals quick/lobby recovery reports server socket watchers
  player/career player/career-earlier player/challenge player/counted player/daily player/deals
  player/history player/joins player/league player/open player/party player/player player/push
  player/quick player/ranked player/standing player/streak`;

/** The games that there were when a fixture was made. */
const gamesIn = (name) =>
  readFixture(name.replace("items", "answers"))
    .find(({ path }) => path === "/api/daily")
    .answer.challenges.map(({ game }) => game);

test("every game is in a fixture", () => {
  expect(new Set(FIXTURES.flatMap(gamesIn))).toEqual(new Set(GAME_IDS));
});

test("there is a fixture of today's format", () => {
  expect(FIXTURES).toContainEqual(expect.stringMatching(`^format-${FORMAT}\\b`));
});

test("the fixture of 1.1.0 has every kind of item, as that release wrote it", () => {
  const inherited = new Set(readFixture("format-1.items.ndjson").map(({ stamp }) => stamp.S));
  const items = readFixture("format-2-1.1.0.items.ndjson");
  const written = items.filter(({ stamp }) => !inherited.has(stamp.S));
  expect(new Set(written.map(kindOf))).toEqual(new Set(KINDS.trim().split(/\s+/)));
});

describe.each(FIXTURES)("%s", (name) => {
  const [{ time, token, recoveryCode }, ...answers] = readFixture(name.replace("items", "answers"));
  const games = gamesIn(name);

  async function open() {
    const service = await serviceFor(time);
    for (const Item of readFixture(name)) {
      await service.database.client.send(
        new PutItemCommand({ TableName: service.services.tableName, Item }),
      );
    }
    return { service, player: createClient({ baseUrl: service.url, token, tries: 1 }) };
  }

  test("gives every answer that it gave then", async () => {
    const { service, player } = await open();
    for (const { path, answer, token: asker = token } of answers) {
      const response = await fetch(service.url + path, {
        headers: { authorization: `Bearer ${asker}` },
      });
      expect(response.status, path).toBe(200);
      const body = await response.json();
      // A game added since then has a daily challenge and podiums too.
      const existed = ({ game }) => game === "overall" || games.includes(game);
      if (path === "/api/daily") body.challenges = body.challenges.filter(existed);
      body.podiums &&= body.podiums.filter(existed);
      expect(body, path).toMatchObject(answer);
    }
    expect((await player.recover(recoveryCode)).player).toEqual(await player.me());
  });

  test("plays its open matches on, and every match then replays", async () => {
    const { service, player } = await open();
    const playing = (await player.openMatches()).filter(({ status }) => status.phase === "playing");
    expect(playing.map(({ game }) => game)).toEqual(expect.arrayContaining(games));
    for (const { id } of playing) await playToEnd([player], await player.match(id));

    service.passTime(2 * DAY);
    await service.sweep();
    expect(await service.due()).toEqual([]);
    for (const { record } of (await player.exportData()).matches)
      expect(verifyRecord(record).ok).toBe(true);
    expect(service.lines.filter(({ level }) => level === "ERROR")).toEqual([]);
  });

  test("remembers every daily that it holds", async () => {
    const { player } = await open();
    const { days } = await player.myDailies();
    const finished = (await player.exportData()).matches.filter(({ daily }) => daily?.score >= 0);
    expect(finished).not.toEqual([]);
    for (const { daily, game } of finished)
      expect(days.find(({ day }) => day === daily.day).games[game].score).toBe(daily.score);
  });

  test("has records that still verify", () => {
    const records = answers
      .filter(({ path }) => path.endsWith("/record"))
      .map(({ answer }) => answer);
    expect(records.length).toBeGreaterThanOrEqual(games.length);
    for (const record of records)
      expect(verifyRecord(record)).toEqual({ ok: true, value: record.result });
  });
});

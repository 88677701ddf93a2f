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

const kindOf = ({ pk, sk }) => {
  const [partition] = pk.S.split("#");
  return partition === "player" ? sk.S.split("#")[0] : partition;
};

/** The games that there were when a fixture was made. */
const gamesIn = (name) =>
  readFixture(name.replace("items", "answers"))
    .find(({ path }) => path === "/api/daily")
    .answer.challenges.map(({ game }) => game);

test("every game is in a fixture", () => {
  expect(new Set(FIXTURES.flatMap(gamesIn))).toEqual(new Set(GAME_IDS));
});

test("there is a fixture of today's format, with every kind of item", () => {
  const kinds = new Set(readFixture(`format-${FORMAT}.items.ndjson`).map(kindOf));
  expect([...kinds].sort().join(" ")).toBe(
    "challenge code counted counts daily deals figures history joins league limit match open pairing party player quick ranked recovery reports socket standing streak watchers",
  );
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
    for (const { path, answer } of answers) {
      const response = await fetch(service.url + path, {
        headers: { authorization: `Bearer ${token}` },
      });
      expect(response.status, path).toBe(200);
      const body = await response.json();
      // A game added since then has a daily challenge too.
      body.challenges &&= body.challenges.filter(({ game }) => games.includes(game));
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

  test("has records that still verify", () => {
    const records = answers
      .filter(({ path }) => path.endsWith("/record"))
      .map(({ answer }) => answer);
    expect(records.length).toBeGreaterThanOrEqual(games.length);
    for (const record of records)
      expect(verifyRecord(record)).toEqual({ ok: true, value: record.result });
  });
});

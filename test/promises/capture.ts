// Usage: tsx test/promises/capture.ts NAME
// Writes a fixture of the table as this code stores it, with the answers that the API gives from it.
// NAME is a new game's id, or a release's version, which also takes a snapshot of OpenAPI.
// It never overwrites a fixture.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PutItemCommand, ScanCommand } from "@aws-sdk/client-dynamodb";
import { createClient } from "#api";
import { openApiDocument } from "#api/openapi.ts";
import { DAY, SECOND } from "#functions/base/time.ts";
import { watch } from "#functions/platform/watchers.ts";
import { FORMAT } from "#functions/store/codec.ts";
import { GAME_IDS } from "#rules";
import { anyMove, ME, OPEN, play, playToEnd, resign, startSolo } from "#test/support/players.ts";
import { seededRandom } from "#test/support/playout.ts";
import { startService } from "#test/support/service.ts";
import { readFixture } from "./fixtures.ts";

const [name] = process.argv.slice(2);
if (!name) throw new Error("Name the fixture after a release's version or a new game's id.");

const [firstRelease] = readFixture("format-1.answers.ndjson");
// Only a server with a data folder stores its heartbeat.
const data = mkdtempSync(join(tmpdir(), "parlour-capture-"));
const service = await startService(firstRelease.time, { data, rateLimits: true });
const { client } = service.database;
const TableName = service.services.tableName;
const random = seededRandom(1);

// The table starts as the first release left it, since only its players get a `career#earlier`.
for (const Item of readFixture("format-1.items.ndjson"))
  await client.send(new PutItemCommand({ TableName, Item }));
await createClient({ baseUrl: service.url, token: firstRelease.token }).stats();

const [ada, bob, gone] = [
  await service.player("Ada"),
  await service.player("Bob"),
  await service.player(),
];

// A week passes, so that the league has a finished deal as well as an open one.
const league = await bob.joinLeague((await ada.createLeague("Family")).id);
await playToEnd([ada], await ada.playLeagueDeal(league.id), random);
service.passTime(7 * DAY);
await service.sweep();
await playToEnd([ada], await ada.playLeagueDeal(league.id), random);

const paths = [];
for (const game of GAME_IDS) {
  service.passTime(SECOND);
  const finished = await playToEnd([ada], await startSolo(ada, game), random);
  const daily = await playToEnd([ada], await ada.startDaily(game), random);
  const started = await startSolo(ada, game);
  const open = await play(ada, started, anyMove(started, random));
  paths.push(
    ...[finished, daily, open].map(({ id }) => `/matches/${id}`),
    `/matches/${finished.id}/record`,
    ...["today", "week", "all-time"].map((period) => `/leaderboards/${game}/${period}`),
  );
}

// Five rated games make a player established, which is counted apart.
for (let games = 0; games < 5; games++)
  await playToEnd([bob], await startSolo(bob, "connect-four"), random);

await ada.quickMatch("connect-four");
const quick = await resign(bob, await bob.quickMatch("connect-four"));
await bob.react(quick.id, "well-played");
const rematch = await ada.rematch(quick.id);
const lobby = await ada.createMatch({
  game: "yahtzee",
  seats: [{ kind: "me", name: "Mum" }, OPEN],
});
const shared = await ada.createMatch({ game: "adagrams", seats: [ME, ME], practice: true });
await watch(service.services, "a-socket", lobby.id);
const challenge = await ada.createChallenge({ game: "mastermind" });
await playToEnd([ada], await ada.attempt(challenge.id), random);
await bob.attempt(challenge.id);

// One game of the party is over, and the next is under way.
const party = await bob.joinParty((await ada.createParty()).code);
const { matchId } = await ada.startPartyGame(party.id, { game: "connect-four" });
await playToEnd([ada, bob], await ada.match(matchId), random);
await ada.startPartyGame(party.id, { game: "yahtzee" });

// Nothing is ever posted to this address: the service refuses to send a push.
await ada.subscribe({
  endpoint: "https://fcm.googleapis.com/fcm/send/fixture",
  keys: { p256dh: (await ada.pushSettings()).key, auth: "A".repeat(22) },
  games: true,
  reminder: { hour: 18, timeZone: "Europe/London" },
});
await ada.reportName({ playerId: bob.id });
const recoveryCode = await ada.newRecoveryCode();
await gone.deleteMe();

paths.push(
  ...[quick, rematch, lobby, shared].map(({ id }) => `/matches/${id}`),
  `/challenges/${challenge.id}`,
  `/parties/${party.id}`,
  `/leagues/${league.id}`,
  `/leagues/${league.id}/deals`,
  `/leaderboards/overall/week/players/${ada.id}`,
  "/leaderboards/connect-four/all-time?players=established",
  "/leaderboards/podiums",
  "/daily",
  "/me",
  ...["profile", "stats", "push", "export"].map((part) => `/me/${part}`),
  ...["matches", "open-matches", "leagues", "challenges", "parties"].map((list) => `/me/${list}`),
);

async function ask(path: string, token: string) {
  const response = await fetch(service.url + path, {
    headers: { authorization: `Bearer ${token}` },
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return { path, answer: await response.json() };
}

const answers = [];
for (const path of paths) answers.push(await ask(`/api${path}`, ada.token));
answers.push({ ...(await ask("/api/me/stats", firstRelease.token)), token: firstRelease.token });
const { Items } = await client.send(new ScanCommand({ TableName }));
await service.close();
rmSync(data, { recursive: true });

const asBase64 = (key: string, value) =>
  key === "B" ? Buffer.from(value).toString("base64") : value;

function writeNew(file: string, lines: readonly unknown[]) {
  const text = lines.map((line) => `${JSON.stringify(line, asBase64)}\n`).join("");
  writeFileSync(new URL(`fixtures/${file}.ndjson`, import.meta.url), text, { flag: "wx" });
}

const capture = { time: new Date(service.now()), token: ada.token, recoveryCode };
writeNew(`format-${FORMAT}-${name}.items`, Items);
writeNew(`format-${FORMAT}-${name}.answers`, [capture, ...answers]);
if (/^\d/.test(name)) writeNew(`openapi-${name}`, Object.entries(openApiDocument().paths));

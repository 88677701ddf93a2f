// The API manual's own text, run as its reader would run it.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createClient, DAILY_PERIODS } from "#api";
import { PLAYER_SORT_KEY } from "#functions/players/player.ts";
import { collect } from "#functions/store/store.ts";
import { shell } from "#test/support/processes.ts";
import { serviceFor } from "../service/support.ts";
import { apiBots, apiExamples } from "./examples.ts";

const scratch = mkdtempSync(join(tmpdir(), "parlour-bot-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function runBot(address: string) {
  const [source] = apiBots();
  expect(source, "the bot in docs/api.md").toBeDefined();
  writeFileSync(join(scratch, "bot.mjs"), source);
  return shell(`node bot.mjs ${address}`, scratch);
}

test("the bot finishes a daily, prints its result, and is on no public board", async () => {
  const service = await serviceFor();
  const { stdout } = await runBot(service.url);
  const [, guesses, id] = /^(\d+) guesses: \S+\/match\/(\S+)\?replay\n$/.exec(stdout)!;

  const visitor = createClient({ baseUrl: service.url });
  expect(await visitor.match(id)).toMatchObject({
    status: { phase: "over", reason: "finished" },
    daily: { score: Number(guesses) },
  });
  await service.sweep();
  for (const game of ["mastermind", "overall"]) {
    for (const period of [...DAILY_PERIODS, ...(game === "overall" ? [] : ["all-time", "average"])])
      expect(await visitor.leaderboard(game, period)).toMatchObject({ entries: [], total: 0 });
  }
});

test("the bot waits when it is asked to, and stops with the reason if it can't be unlisted", async () => {
  const answers = [
    [503, { code: "site-paused", detail: "Paused." }, { "retry-after": "0" }],
    [201, { token: "a-token" }],
    [401, { code: "bad-token", detail: "Nobody has that token." }],
  ];
  const asked: string[] = [];
  const standIn = createServer((request, response) => {
    const [status, body, headers] = answers[asked.push(request.url) - 1];
    response.writeHead(status, headers).end(JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void standIn.close());
  await once(standIn, "listening");

  await expect(runBot(`http://127.0.0.1:${standIn.address().port}`)).rejects.toThrow(
    "401 bad-token: Nobody has that token.",
  );
  expect(asked).toEqual(["/api/players", "/api/players", "/api/me/listing"]);
});

test("the bot asks for an address", () =>
  expect(runBot("")).rejects.toThrow("Give the site's address"));

test("the page's first example plays as an unlisted player", async () => {
  const service = await serviceFor();
  await shell(`set -e\n${apiExamples(service.url)[0]}`, scratch);
  const players = await collect(service.store.scan(PLAYER_SORT_KEY));
  expect(players).toMatchObject([{ data: { unlisted: true } }]);
});

// A new AWS account may run only ten functions at once, and on a quiet site each starts cold.
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "#api";
import { range } from "#rules";
import { openSocket } from "#test/api/support.ts";
import { launchChromium } from "#test/browser/support/chromium.ts";
import { anyMove, isMyMove, play, signUp } from "#test/support/players.ts";
import { seededRandom } from "#test/support/playout.ts";
import { NEW_ACCOUNT } from "./quota.ts";
import { startServer } from "./server.ts";

async function newAccount() {
  const server = await startServer({ quota: NEW_ACCOUNT });
  onTestFinished(() => server.close());
  return server;
}

test("twenty requests at once are too many", async () => {
  const { url } = await newAccount();
  const client = createClient({ baseUrl: url, tries: 1 });
  const answers = await Promise.allSettled(
    range(20).map(() => client.leaderboard("yahtzee", "today")),
  );
  expect(answers).toContainEqual({
    status: "rejected",
    reason: expect.objectContaining({ status: 503 }),
  });
});

test("one visitor starts a game and opens every page, and nothing is turned away", async () => {
  const { url, usage } = await newAccount();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ baseURL: url, serviceWorkers: "block" });

  await page.goto("/leaderboards", { waitUntil: "networkidle" });
  await page.goto("/");
  await page.getByRole("button", { name: "Play Yahtzee" }).click();
  await page.getByRole("button", { name: "Resign" }).waitFor();
  for (const path of [
    "/leaderboards",
    "/leaderboards/yahtzee/today",
    "/daily",
    "/friends",
    "/me",
  ]) {
    await page.goto(path, { waitUntil: "networkidle" });
    expect(await page.getByRole("button", { name: "Try again" }).count(), path).toBe(0);
  }
  expect(usage).toMatchObject({ throttled: 0, peak: expect.toSatisfy((peak) => peak > 1) });
});

test("a party of five joins at once, and plays a game at once, without a second try", async () => {
  const { url } = await newAccount();
  const people = await Promise.all(range(5).map(() => signUp(url)));
  const [host] = people;
  const { id, code } = await host.createParty();
  const sockets = await Promise.all(
    people.map(async (player) => {
      if (player !== host) await player.joinParty(code);
      const socket = await openSocket(url);
      await socket.watch(id);
      return socket;
    }),
  );

  await host.startPartyGame(id, { game: "adagrams" });
  await Promise.all(
    people.map(async (player) => {
      let match = await player.match((await player.party(id)).matchId);
      while (match.status.phase !== "over") {
        while (isMyMove(match))
          match = await play(player, match, anyMove(match, seededRandom(match.version)));
        match = await player.match(match.id);
      }
    }),
  );
  const { members } = await host.party(id);
  expect(members.filter(({ points }) => points > 0)).not.toEqual([]);
  expect(sockets.filter(({ heard }) => heard.length > 1)).toHaveLength(5);
  await Promise.all(sockets.map((socket) => socket.close()));
});

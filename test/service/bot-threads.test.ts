import { expect, onTestFinished, test } from "vitest";
import { playBots } from "#engines";
import { builtBotWorker } from "#test/support/bot-worker.ts";
import { scratchFolder } from "#test/support/cli.ts";
import { afterMoves, newMatch } from "#test/support/matches.ts";
import { EASY_BOT, ME, playToEnd, signUp } from "#test/support/players.ts";
import { startBotThreads } from "#functions/platform/bot-threads.ts";
import { startLocal } from "#infra/local/index.ts";

test("a thread replies as this one would, and copies of a move share one search", async () => {
  const threads = startBotThreads(await builtBotWorker(scratchFolder()));
  onTestFinished(() => threads.close());
  const bots = [null, "hard"] as const;
  const start = newMatch("connect-four", 2, { first: 1 });
  const moved = afterMoves(start, [0, { type: "drop", column: 4 }]);

  const [first, copy] = await Promise.all(
    [moved, structuredClone(moved)].map((match) => threads.playBots(match, bots)),
  );
  expect(first).toEqual(await playBots(moved, bots));
  expect(copy).toBe(first);
  expect(await threads.playBots(start, bots)).toBe(start);
});

test("a server with threads plays a bot's game to its end", async () => {
  const server = await startLocal({ botWorker: await builtBotWorker(scratchFolder()) });
  onTestFinished(() => server.close());
  const player = await signUp(server.url);
  const match = await player.createMatch({ game: "adagrams", seats: [EASY_BOT, ME] });
  expect((await playToEnd([player], match)).status).toMatchObject({ reason: "finished" });
});

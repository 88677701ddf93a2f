import { startLocal } from "#infra/local/index.ts";
import { range } from "#rules";
import { builtBotWorker } from "#test/support/bot-worker.ts";
import { inTemporaryFolder } from "#test/support/child-server.ts";
import { afterMoves, newMatch } from "#test/support/matches.ts";
import { ME, requestFor, signUp } from "#test/support/players.ts";
import { rounded, timeInto } from "#test/support/timing.ts";

/** One of the perfect bot's longest searches follows column 3 from here. */
const COLUMNS = "17227361";
const COPIES = 3;

async function measure(botWorker?: URL) {
  const server = await startLocal({ botWorker, sweepEveryMs: null });
  const player = await signUp(server.url);
  const drops = Array.from(COLUMNS, (column, at) => [at % 2, { type: "drop", column: +column }]);
  const { board } = afterMoves(newMatch("connect-four", 2, { first: 1 }), ...drops).snapshot;
  const seats = [ME, { kind: "bot", level: "perfect" }];
  const match = await player.createMatch({
    game: "connect-four",
    seats,
    options: { board, first: 1 },
  });
  const request = requestFor(match, { type: "drop", column: 3 });

  const [reply, others] = [[], []];
  const started = process.cpuUsage();
  const moves = timeInto(reply, () =>
    Promise.all(range(COPIES).map(() => player.move(match.id, request))),
  );
  while (reply.length === 0) await Promise.race([timeInto(others, () => player.me()), moves]);
  const { user } = process.cpuUsage(started);
  await server.close();
  return {
    "reply ms": rounded(reply[0]),
    "CPU ms": rounded(user / 1000),
    "others answered": others.length,
    "longest wait ms": rounded(Math.max(...others)),
  };
}

/** The move is sent three times at once, while the same player makes other requests in turn. */
export function run() {
  return inTemporaryFolder(async (folder) => {
    console.table({
      "one thread": await measure(),
      "bot threads": await measure(await builtBotWorker(folder)),
    });
  });
}

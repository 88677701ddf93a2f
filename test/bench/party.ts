import { FUNCTIONS } from "#functions/manifest.ts";
import { GAME_IDS, sum, type GameId } from "#rules";
import { openEvening } from "#test/support/evening.ts";
import { unitsOf } from "#test/support/meter.ts";
import { startService } from "#test/support/service.ts";
import { rounded } from "#test/support/timing.ts";
import { BILLED_MS, DOLLARS_EACH } from "./cost.ts";

/** A party of 40 and its big screen, asking as the pages do. Sockets and indexes are not priced. */
export async function run() {
  console.log("With sockets");
  console.table(await measureEvening(true, GAME_IDS));
  // Polling makes four times the requests, so this plays one game side by side and one in pairs.
  console.log("With no socket");
  console.table(await measureEvening(false, ["mastermind", "connect-four"]));
}

async function measureEvening(sockets: boolean, games: readonly GameId[]) {
  const service = await startService(undefined, { rateLimits: true });
  const rows = {};
  let evening;
  const answered = () => service.lines.filter(({ message }) => message === "Answered").length;

  async function measure(name: string, action: () => Promise<unknown>) {
    const before = { moves: 0, partyReads: 0, ...evening?.counts, lines: answered() };
    const startedAt = service.now();
    const { reads, writes, calls } = await unitsOf(service, action);
    const requests = answered() - before.lines;
    const seconds = (requests * BILLED_MS * FUNCTIONS.actions.memoryMb) / 1000 / 1024;
    const used = { "read units": reads, "write units": writes, requests, "GB-seconds": seconds };
    rows[name] = {
      minutes: rounded((service.now() - startedAt) / 60_000),
      moves: evening.counts.moves - before.moves,
      "party reads": evening.counts.partyReads - before.partyReads,
      requests,
      "store calls": calls.length,
      "read units": reads,
      "write units": writes,
      cents: rounded(sum(Object.entries(used).map(([what, n]) => n * DOLLARS_EACH[what])) * 100),
    };
  }

  await measure("joining", async () => {
    evening = await openEvening(service, { polls: true, sockets });
  });
  for (const game of games) await measure(game, () => evening.playRound({ game }));
  evening.close();
  await service.close();

  const totalOf = (column) => rounded(sum(Object.values(rows).map((row) => row[column])));
  const total = Object.fromEntries(Object.keys(rows.joining).map((key) => [key, totalOf(key)]));
  return { ...rows, total };
}

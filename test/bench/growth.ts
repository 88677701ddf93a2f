import { setTimeout as sleep } from "node:timers/promises";
import { HOUR } from "#functions/base/time.ts";
import { range } from "#rules";
import { inTemporaryFolder } from "#test/support/child-server.ts";
import { openGames, storeActionsDuring, veteran, workOf } from "#test/support/growth.ts";
import { startService, type Service } from "#test/support/service.ts";
import { rounded } from "#test/support/timing.ts";

const EVENING = "2026-12-25T20:00:00Z";
const MORNING = "2026-12-26T08:00:00Z";
const AS_SERVE_DOES = { sweepEveryMs: undefined };

async function withTime(measure: () => Promise<object>) {
  const started = performance.now();
  return { ...(await measure()), ms: rounded(performance.now() - started) };
}

const measured = (service: Service, action: () => Promise<unknown>) =>
  withTime(() => workOf(service, action));

const read = ({ url }: Service, id: string) => fetch(`${url}/api/matches/${id}`);

/** Each is until the first read of a match is answered, and the last while the sweeper catches up. */
function comingBack(size: number) {
  return inTemporaryFolder(async (data) => {
    let service = await startService(EVENING, { data });
    const { match } = await openGames(service, size);
    await service.close();

    const starting = await withTime(async () => {
      const { length } = await storeActionsDuring(async () => {
        service = await startService(MORNING, { data, ...AS_SERVE_DOES });
        await read(service, match.id);
      });
      return { calls: length };
    });
    // The search for expired items, with which a server starts, is no part of waking.
    await sleep(1000);
    service.passTime(12 * HOUR);
    const waking = await measured(service, () => read(service, match.id));
    const sweep = service.sweep();
    await sleep(20);
    const duringSweep = await withTime(() => read(service, match.id).then(() => ({})));
    await sweep;
    await service.close();
    return { starting, waking, "a read during the first sweep": duringSweep };
  });
}

async function ownData(size: number) {
  const service = await startService();
  const { player } = await veteran(service, size);
  await player.myChallenges();
  const rows = {
    "GET /me/challenges": await measured(service, player.myChallenges),
    "POST /me/listing": await measured(service, () => player.setUnlisted(true)),
  };
  await player.setUnlisted(false);
  rows["DELETE /me"] = await measured(service, player.deleteMe);
  rows["the sweep after it"] = await measured(service, service.sweep);
  await service.close();
  return rows;
}

/** Everyone asks at once, and nobody tries again. */
async function crowd(size: number) {
  const service = await startService();
  const { match } = await openGames(service, 1);
  let refused = 0;
  const ask = async () => (await read(service, match.id)).ok || refused++;
  const all = await measured(service, () => Promise.all(range(size).map(ask)));
  await service.close();
  return { "reads at once": { ...all, refused } };
}

export async function run() {
  const rows = [];
  for (const [measure, sizes] of [
    [comingBack, [10, 1000]],
    [ownData, [40, 400]],
    [crowd, [100, 1000]],
  ] as const) {
    // The first warms the code up.
    await measure(sizes[0]);
    for (const size of sizes)
      for (const [work, cost] of Object.entries(await measure(size)))
        rows.push({ work, size, ...cost });
  }
  const order = rows.map(({ work }) => work);
  rows.sort((a, b) => order.indexOf(a.work) - order.indexOf(b.work));
  console.table(rows, ["work", "size", "calls", "items", "ms", "refused"]);
}

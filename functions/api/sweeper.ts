import { erasePlayer, ITEMS_A_SWEEP } from "../account/erase.ts";
import { REPORTS } from "../account/reports.ts";
import { digest } from "../base/ids.ts";
import { allDone } from "../base/tasks.ts";
import { SECOND } from "../base/time.ts";
import { auditBoard } from "../boards/audit.ts";
import { sendReminders } from "../daily/reminders.ts";
import { DEALS_SORT_KEY } from "../leagues/deals.ts";
import { decideWeeks } from "../leagues/weeks.ts";
import { FUNCTIONS, METRICS, SWEEP_EVERY_SECONDS, type SweepShare } from "../manifest.ts";
import { isOver, MATCH_SORT_KEY } from "../matches/match.ts";
import { nextDue } from "../matches/notices.ts";
import { metricFields } from "../platform/metrics.ts";
import { forInvocation, type Invocation, type Services } from "../platform/services.ts";
import { readMatch, retimeMatch } from "../play/access.ts";
import { sendNotices } from "../play/send-notices.ts";
import { PLAYER_SORT_KEY } from "../players/player.ts";
import { PUSH_SORT_KEY } from "../players/subscriptions.ts";
import { SHARDS } from "../store/shards.ts";
import { collect, idIn, type Key } from "../store/store.ts";

export type SweepHandler = (event: SweepShare, invocation: Invocation) => Promise<void>;

const WORKERS_A_SHARD = 8;

/** What is still due by then waits for the next sweep. */
const TIME_BUDGET = (FUNCTIONS.sweeper.timeoutSeconds - 10) * SECOND;

/** Applies passed deadlines, sends pushes, erases deleted players, and records the results that a crash left. */
export function createSweepHandler(shared: Services): SweepHandler {
  let lastAudit: number | undefined;

  return async ({ part = 0, parts = 1 }, invocation) => {
    const services = forInvocation(shared, invocation);
    const { store, now, log } = services;
    // A sweeper that reported no lag would be taken to have stopped.
    if ((await services.pauses()).current) return log.info("Paused", lagFields(services, 0));
    const startedAt = now();
    const sweep = { visited: 0, failed: 0, oldest: startedAt };
    const hasTime = (): boolean => now() - startedAt <= TIME_BUDGET;

    async function work(due: ReturnType<typeof store.due>): Promise<void> {
      for await (const item of due) {
        if (partOf(item, parts) !== part) continue;
        if ((await services.pauses()).current) return;
        sweep.visited++;
        sweep.oldest = Math.min(sweep.oldest, item.dueAt);
        // One item that keeps failing must not hold up those behind it.
        await visit(services, item, hasTime).catch((error: unknown) => {
          sweep.failed++;
          log.error("An item stays due", error);
        });
        if (!hasTime()) return;
      }
    }

    await allDone(
      SHARDS.flatMap((shard) => {
        const due = store.due(shard);
        return Array.from({ length: WORKERS_A_SHARD }, () => work(due));
      }),
    );
    const { visited, failed, oldest } = sweep;
    if (part === 0) await noteReports(services);
    log.info("Swept", { visited, failed, ...lagFields(services, startedAt - oldest) });

    // One board a minute, however often this is run.
    const turn = Math.floor(startedAt / (SWEEP_EVERY_SECONDS * SECOND));
    if (part !== 0 || turn === lastAudit || !hasTime()) return;
    lastAudit = turn;
    await auditBoard(store, turn, startedAt, hasTime).then(
      (corrected) => corrected > 0 && log.info("Corrected a board's counts", { corrected }),
      (error: unknown) => log.error("A board's counts are left to their next turn", error),
    );
  };
}

function lagFields(services: Services, lag: number): Record<string, unknown> {
  return metricFields(services, { [METRICS.sweeperLag]: lag / SECOND }, "Seconds");
}

function partOf({ pk }: Key, parts: number): number {
  return Buffer.from(digest(pk), "base64url").readUInt16BE() % parts;
}

async function visit(services: Services, key: Key, hasTime: () => boolean): Promise<void> {
  const [id, sk] = [idIn(key), key.sk];
  if (sk === PLAYER_SORT_KEY) await erasePlayer(services, id, { items: ITEMS_A_SWEEP, hasTime });
  if (sk === DEALS_SORT_KEY) await decideWeeks(services, id);
  if (sk === PUSH_SORT_KEY) await sendReminders(services, id);
  if (sk !== MATCH_SORT_KEY) return;

  // Reading a match is enough to apply its deadline, or to record its result.
  const read = await readMatch(services, id);
  if (!read || isOver(read.data) || (await sendNotices(services, read.data))) return;
  if (read.data.dueAt === nextDue(read.data)) return;
  // If a move gets in first, the match stays due and the next sweep tries again.
  await retimeMatch(services, read, { dueAt: nextDue(read.data) });
}

/** For the alarm, which needs no exact number. */
async function noteReports(services: Services): Promise<void> {
  const { length } = await collect(services.store.list(REPORTS, { pageSize: 1 }), 1);
  if (length === 0) return;
  services.log.info("Reports wait", metricFields(services, { [METRICS.reportsWaiting]: length }));
}

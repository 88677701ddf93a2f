// What each backup command does, and what it then says.
import { carryDeletions } from "#functions/backup/deletions.ts";
import { exportSite } from "#functions/backup/export.ts";
import { finishRestore } from "#functions/backup/finish-restore.ts";
import { checkRoomFor, importBackup } from "#functions/backup/import.ts";
import type { Mended } from "#functions/backup/mend.ts";
import { stopOf } from "#functions/backup/stop.ts";
import { isoTime } from "#functions/base/time.ts";
import { withBackup, writePrivately } from "./backup-file.ts";
import { isTable, readDeletions, type KnownDeletions } from "./deletion-sources.ts";
import { withCommas, type LongTask } from "./long-task.ts";
import { RESUMED } from "./running.ts";
import { placeOf, withSite, type Place, type StoreFlags } from "./stores.ts";
import { plural } from "../screen/plural.ts";

export interface Flags extends StoreFlags {
  readonly deletionsFrom?: readonly string[];
}

const CARRY_ON = "Run the same command again to carry on.";

export function exportTo(path: string, flags: Flags, task: LongTask): Promise<string[]> {
  let items = 0;
  return withSite(
    placeOf(flags),
    async (site) => {
      const bytes = exportSite(site, (done) => task.progress("Exporting", (items = done)));
      const size = await writePrivately(path, bytes, task.signal);
      return [
        `Exported ${itemsText(items)} to ${path} (${withCommas(Math.ceil(size / 1000))} KB).`,
        "It holds the players' data and the site's keys, so keep it private.",
      ];
    },
    task,
  );
}

/** All that can be refused without the store comes first, since opening a new folder makes one. */
export function importFrom(path: string, flags: Flags, task: LongTask): Promise<string[]> {
  const place = targetOf(flags);
  return withBackup(path, task, async (backup) => {
    const stop = await stopOf(backup, path);
    const known = await knownDeletions(flags, task);
    const imported = await withSite(
      place,
      async (site) => {
        const mark = await checkRoomFor(site, backup);
        task.ifStopped(`The site stays paused until the import has finished. ${CARRY_ON}`);
        return importBackup(site, { ...known, backup, stop, mark }, task.progress);
      },
      { ...task, creates: true },
    );
    return [
      `Imported the backup of ${isoTime(backup.startedAt)}, of ${itemsText(backup.size)}.`,
      ...mendedLines(imported, known, backup.startedAt),
      imported.isOpen ? "The site is open, and no clock has run since then." : RESUMED.opening,
    ];
  });
}

export async function finishRestoreTo(
  time: number,
  flags: Flags,
  task: LongTask,
): Promise<string[]> {
  const known = await knownDeletions(flags, task);
  const mended = await withSite(
    targetOf(flags),
    (site) => {
      task.ifStopped(CARRY_ON);
      return finishRestore(site, time, known.deletions, task.progress);
    },
    task,
  );
  return [
    ...mendedLines(mended, known, time),
    `This store is paused as from ${isoTime(time)}. Once the site runs on it, resume it.`,
  ];
}

export async function carryOver(flags: Flags, task: LongTask): Promise<string[]> {
  const known = await knownDeletions(flags, task);
  const deleted = await withSite(
    targetOf(flags),
    (site) => {
      task.ifStopped(CARRY_ON);
      return carryDeletions(site, known.deletions, task.progress);
    },
    task,
  );
  return deletionLines(deleted, known);
}

function targetOf(flags: Flags): Place {
  return placeOf(flags, flags.deletionsFrom?.some(isTable));
}

function knownDeletions(flags: Flags, task: LongTask): Promise<KnownDeletions> {
  const { deletionsFrom = [], region } = flags;
  return readDeletions(deletionsFrom, { target: targetOf(flags), region }, task);
}

function mendedLines(mended: Mended, known: KnownDeletions, copiedAt: number): string[] {
  const counts = `The boards' counts needed ${plural(mended.corrections, "correction")}.`;
  if (known.until > copiedAt) return [counts, ...deletionLines(mended.deleted, known)];
  return [
    counts,
    "No later deletions were carried over, so anyone who has deleted themselves since is back.",
    'If the old site ran after that time, give its folder or table to "parlour admin carry-deletions".',
  ];
}

function deletionLines(deleted: number, { until, stillOpen }: KnownDeletions): string[] {
  return [
    `Deleted again ${plural(deleted, "player")} who had deleted themselves${
      until === Infinity ? "" : ` by ${isoTime(until)}`
    }.`,
    ...stillOpen.map(
      (source) =>
        `${source} is not paused. Once nobody can play there, give it to "parlour admin carry-deletions".`,
    ),
  ];
}

const itemsText = (count: number): string => `${withCommas(count)} item${count === 1 ? "" : "s"}`;

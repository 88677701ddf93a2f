import { resumedByOwner, changePauses } from "../platform/pauses.ts";
import { decodeKey, isUnexpired, type Item } from "../store/codec.ts";
import type { Stored } from "../store/store.ts";
import { ITEMS_IN_A_WRITE } from "../store/whole-table.ts";
import type { Deletions } from "./deletions.ts";
import type { Backup } from "./file-format.ts";
import { halfFilled, IMPORT_MARK, type ImportMark } from "./import-mark.ts";
import { forEach, inGroups } from "./lists.ts";
import { mend, type Mended } from "./mend.ts";
import { BackupRefusal } from "./refusal.ts";
import { pauseSince, type Progress, type Site } from "./site.ts";
import type { Stop } from "./stop.ts";

/** An import that is carried on writes at most this many items a second time. */
const ITEMS_BETWEEN_MARKS = 2000;

/** These tell of the place where a site runs, and of its last hours there. They stay behind. */
const OF_THE_PLACE = /^(site$|(server|limit|socket|watchers|progress|names)#)/;

/** A site makes its push keys when it is first asked for them. A backup's take their place. */
const PUSH_PARTITION = "push";

export interface Import {
  readonly backup: Backup;
  readonly stop: Stop;
  readonly deletions: Deletions;
  /** From `checkRoomFor`. */
  readonly mark: Stored<ImportMark> | undefined;
}

/** Refuses a store that is neither empty nor half filled from this backup. Gives that import's mark. */
export async function checkRoomFor(site: Site, { digest }: Backup): Promise<Import["mark"]> {
  const mark = await site.table.store.get(IMPORT_MARK);
  if (mark?.data.digest === digest) return mark;
  if (mark && !mark.data.isWhole) throw halfFilled(mark.data);
  await refuseUnlessEmpty(site);
  return undefined;
}

/** The site is paused from the backup's own time until the store is whole. */
export async function importBackup(
  site: Site,
  { backup, stop, deletions, mark: found }: Import,
  progress: Progress,
): Promise<Mended & { readonly isOpen: boolean }> {
  const { store } = site.table;
  let stored = found;
  const { digest, startedAt } = backup;
  let mark = stored?.data ?? { digest, startedAt, written: 0, isWhole: false };
  async function note(change: Partial<ImportMark>): Promise<void> {
    mark = { ...mark, ...change };
    stored = ownMark(await store.replace(IMPORT_MARK, stored, mark));
  }
  await note({});

  let mended: Mended = { deleted: 0, corrections: 0 };
  if (!mark.isWhole) {
    // This store's own outages are nothing to the backup's matches, and its history replaces them.
    await site.noteOutage?.();
    await pauseSince(site, stop.since, stop.history);
    let read = 0;
    for await (const items of inGroups(backup.items(), ITEMS_BETWEEN_MARKS)) {
      let written = read;
      read += items.length;
      if (read <= mark.written) continue;
      await forEach(inGroups(items, ITEMS_IN_A_WRITE), async (batch) => {
        await site.table.write(batch.filter(travels));
        progress("Writing", (written += batch.length), backup.size);
      });
      await note({ written });
    }
    mended = await mend(site, backup, deletions, progress);
    await note({ isWhole: true });
  }

  await site.noteOutage?.();
  const { after } = await changePauses(store, (pauses) => resumedByOwner(pauses, site.now()));
  await store.remove(IMPORT_MARK);
  return { ...mended, isOpen: after.current === null };
}

function travels(item: Item): boolean {
  return !OF_THE_PLACE.test(decodeKey(item).pk);
}

async function refuseUnlessEmpty({ table, now }: Site): Promise<void> {
  for await (const item of table.scan()) {
    if (travels(item) && decodeKey(item).pk !== PUSH_PARTITION && isUnexpired(item, now()))
      throw new BackupRefusal(
        "This store is not empty, so nothing was changed. Import into a new folder or table.",
      );
  }
}

/** Of two imports at once the later goes on, or one would write over a site that the other opened. */
function ownMark(written: Stored<ImportMark> | undefined): Stored<ImportMark> {
  if (!written) throw new BackupRefusal("Another import has taken over this store.");
  return written;
}

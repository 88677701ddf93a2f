// The data folder may hold its owner's files too. LevelDB deletes any file that is named like one of
// its own, and starts afresh where it finds no CURRENT, so its folder is inspected before it is opened.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { StartupError } from "./listen.ts";

/** The names that LevelDB takes for its own, and those that it really gives. */
const CLAIMED = /^(\d+\.(log|ldb|sst|dbtmp)|MANIFEST-\d+|CURRENT|LOCK|LOG|LOG\.old)$/;
const GIVEN = /^(\d{6,}\.(log|ldb|dbtmp)|MANIFEST-\d{6,}|CURRENT|LOCK|LOG|LOG\.old)$/;
const MANIFEST = /^MANIFEST-\d{6,}$/;

/** A log starts with a checksum and a length, and then one of these types of record. */
const FIRST_RECORD = { typeAt: 6, types: [1, 2] };
/** Every key holds the table's name. Logs list keys, and a manifest those that bound each file. */
const OUR_KEYS = "parlour";

/** Where the server keeps something of its own, clear of the owner's files. */
export function ownFile(data: string, name: string): string {
  return join(data, `parlour-${name}`);
}

export function hasStore(data: string): boolean {
  return existsSync(data) && namesIn(storeFolderOf(data)).some((name) => GIVEN.test(name));
}

/** The store's files, and its folder if it has one to itself. */
export function storePaths(data: string): string[] {
  const folder = storeFolderOf(data);
  const names = namesIn(folder).filter((name) => GIVEN.test(name) && isLevelFile(folder, name));
  return [...(folder === data ? [] : [folder]), ...names.map((name) => join(folder, name))];
}

/** The folder for LevelDB. It throws, having changed nothing, if opening that would do harm. */
export function safeStoreFolder(data: string): string {
  const folder = storeFolderOf(data);
  const names = namesIn(folder).filter((name) => CLAIMED.test(name));
  const refuse = (cause: string): never => {
    throw new StartupError(`The store in ${folder} ${cause} Nothing was changed.`);
  };

  const stranger = names.find((name) => !isLevelFile(folder, name));
  if (stranger) refuse(`would take ${stranger} for its own, and delete it. Move that file away.`);
  if (!names.some((name) => holdsItems(folder, name))) return folder;

  const restore = "Restore it from a backup, or choose another folder with --data.";
  if (!names.includes("CURRENT")) refuse(`has lost its CURRENT file. ${restore}`);
  if (!names.includes(read(folder, "CURRENT").toString().trim()))
    refuse(`lacks the MANIFEST file that its CURRENT file should name. ${restore}`);
  const lists = names.filter((name) => MANIFEST.test(name) || name.endsWith(".log"));
  if (!lists.some((name) => read(folder, name).includes(OUR_KEYS)))
    refuse("is another program's, or is damaged. Choose another folder with --data.");
  return folder;
}

/** A store has a folder to itself, except one of version 1.0, which stays among the owner's files. */
function storeFolderOf(data: string): string {
  const own = ownFile(data, "store");
  const isAtTop = (name: string): boolean => MANIFEST.test(name) || holdsItems(data, name);
  return !existsSync(own) && namesIn(data).some(isAtTop) ? data : own;
}

function holdsItems(folder: string, name: string): boolean {
  if (/^\d{6,}\.ldb$/.test(name)) return true;
  if (!/^\d{6,}\.log$/.test(name)) return false;
  return FIRST_RECORD.types.includes(read(folder, name)[FIRST_RECORD.typeAt] ?? 0);
}

/** A person's log may be named after a date, as in 20240131.log. */
function isLevelFile(folder: string, name: string): boolean {
  return /^[1-9]\d*\.log$/.test(name) ? holdsItems(folder, name) : GIVEN.test(name);
}

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
const read = (folder: string, name: string): Buffer => readFileSync(join(folder, name));

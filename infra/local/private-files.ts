// A store's files are for its owner alone. Windows has no modes: there they inherit from the folder.
import { chmodSync, lchownSync, lstatSync, type Stats } from "node:fs";
import { join } from "node:path";
import { storePaths } from "./data-folder.ts";

const OTHERS = 0o077;
const OWNER = 0o700;

const openStores = new Set<symbol>();
let usualMask = 0;

/**
 * Closes the store's files to other users, and those that are made from now on, until the function
 * that it gives is called. LevelDB takes no mode, so only the process's mask can do that.
 */
export function keepPrivate(data: string, folder: string): () => void {
  if (process.platform === "win32") return () => {};
  const owner = statsOf(join(folder, "LOCK"));
  for (const path of storePaths(data)) closeToOthers(path);
  if (openStores.size === 0) usualMask = process.umask(OTHERS);
  const store = Symbol();
  openStores.add(store);
  return () => {
    if (openStores.delete(store) && openStores.size === 0) process.umask(usualMask);
    // After `sudo parlour admin`, the owner could not otherwise read what it wrote.
    if (process.geteuid?.() === 0 && owner && owner.uid !== 0) {
      for (const path of storePaths(data)) attempt(() => lchownSync(path, owner.uid, owner.gid));
    }
  };
}

function closeToOthers(path: string): void {
  const stats = statsOf(path);
  if (stats && !stats.isSymbolicLink() && stats.mode & OTHERS)
    attempt(() => chmodSync(path, stats.mode & OWNER));
}

/** Some disks keep no modes or owners, and a store on one must still open. */
function attempt(change: () => void): void {
  try {
    change();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A running server may have deleted the file meanwhile.
    if (code !== "ENOENT") process.emitWarning(`Check who can read the store: ${message}`);
  }
}

const statsOf = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

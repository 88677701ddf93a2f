import { isBoolean, readStored, writeStored } from "#web/platform/storage/storage.ts";

const KEY = "played-here";

/** Whether this device may hold games. A page can ask before it is drawn, as it can't IndexedDB. */
export function hasPlayedHere(): boolean {
  return readStored(KEY, isBoolean) === true;
}

export function notePlayedHere(hasPlayed = true): void {
  writeStored(KEY, hasPlayed || null);
}

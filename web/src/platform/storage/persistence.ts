import { DAY } from "#api/days.ts";
import { readStored, writeStored } from "./storage.ts";

const KEY = "persistence-asked-at";
/** Firefox asks the player, who should not be pestered. Chromium decides, and may relent. */
const ASK_EVERY_MS = 30 * DAY;

/** Asks the browser not to clear the site's storage. Call it when there is something to lose. */
export function askToPersist(): void {
  const askedAt = readStored(KEY, (value) => typeof value === "number");
  if (askedAt !== null && Date.now() < askedAt + ASK_EVERY_MS) return;
  writeStored(KEY, Date.now());
  // Plain HTTP has no storage manager.
  navigator.storage?.persist().catch(() => undefined);
}

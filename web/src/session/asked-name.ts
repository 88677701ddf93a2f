import { readStored, writeStored } from "#web/platform/storage/storage.ts";

const KEY = "own:asked-name";
const CHOSEN = "chosen";

/** True for one match's result alone, and for none once the player has chosen a name. */
export function shouldAskName(matchId: string): boolean {
  const asked = readStored(KEY, (value) => typeof value === "string");
  if (asked === null) writeStored(KEY, matchId);
  return asked === null || asked === matchId;
}

export function noteNameChosen(): void {
  writeStored(KEY, CHOSEN);
}

/** Whether the player has typed a name in this browser, or has only the one that was made up. */
export function hasChosenName(): boolean {
  return readStored(KEY, (value) => value === CHOSEN) !== null;
}

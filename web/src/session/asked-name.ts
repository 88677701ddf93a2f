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

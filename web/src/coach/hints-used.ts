import type { Match } from "#api";
import { readStored, writeStored } from "#web/platform/storage/storage.ts";

const HINTED_KEY = "own:hinted";
const HINTED_KEPT = 200;

const hinted = (): unknown[] => readStored(HINTED_KEY, Array.isArray) ?? [];

export function noteHint({ id }: Match): void {
  writeStored(HINTED_KEY, [...hinted().filter((other) => other !== id), id].slice(-HINTED_KEPT));
}

/** Whether the player may have had help, so that the match says little about them. */
export function isAided({ id, practice }: Pick<Match, "id" | "practice">): boolean {
  return practice || hinted().includes(id);
}

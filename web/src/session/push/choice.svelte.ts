import { readStored, writeStored } from "#web/platform/storage/storage.ts";

/** What this device wants to be told. */
export interface Choice {
  readonly games: boolean;
  /** The hour of the daily reminder, where the player is. */
  readonly hour: number | null;
}

/** A choice as the server last heard it, and from whom. */
export interface SavedChoice extends Choice {
  readonly playerId: string;
  /** The end of the token, to notice a new one by. */
  readonly tokenEnd: string;
  readonly savedAt: number;
}

const KEY = "push";

function isSaved(value: unknown): value is SavedChoice {
  return typeof value === "object" && value !== null && "playerId" in value;
}

let saved = $state.raw(readStored(KEY, isSaved));

export const pushChoice = {
  get saved(): SavedChoice | null {
    return saved;
  },
  set saved(choice: SavedChoice | null) {
    saved = choice;
    writeStored(KEY, choice);
  },
};

/** Plain HTTP has no push, and nor has an iPhone until the site is on its Home Screen. */
export function canPush(): boolean {
  return "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
}

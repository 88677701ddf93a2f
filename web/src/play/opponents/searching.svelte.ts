// Whether this browser is searching for an opponent. It is stored, for a reload and for other tabs.
import { WAITING_CACHED_SECONDS } from "#api/limits.ts";
import type { GameId } from "#rules";
import { readStored, writeStored } from "#web/platform/storage/storage.ts";

interface Note {
  readonly game: GameId;
  readonly since: number;
  readonly notedAt: number;
}

const KEY = "own:search";
const WITHDRAWN_KEY = "own:withdrawn-at";

/** A search that no tab has carried on for this long is over. */
const ABANDONED_MS = 120_000;

const isNote = (value: unknown): value is Note => typeof (value as Note)?.notedAt === "number";

class Searching {
  game = $state<GameId>();
  since = $state(0);

  constructor() {
    this.reread();
  }

  reread(): void {
    const note = readStored(KEY, isNote);
    this.game = note && Date.now() < note.notedAt + ABANDONED_MS ? note.game : undefined;
    this.since = note?.since ?? 0;
  }

  note(game: GameId, since = Date.now()): void {
    writeStored(KEY, { game, since, notedAt: Date.now() });
    this.reread();
  }

  end(): void {
    writeStored(KEY, null);
    this.noteWithdrawal();
    this.reread();
  }

  noteWithdrawal(): void {
    writeStored(WITHDRAWN_KEY, Date.now());
  }

  /** For how long yet a cached answer may count a search or an offer that this player has ended. */
  echoMs(): number {
    const withdrawnAt = readStored(WITHDRAWN_KEY, (value) => typeof value === "number") ?? 0;
    const longest = (WAITING_CACHED_SECONDS + 1) * 1000;
    return Math.max(Math.min(withdrawnAt + longest - Date.now(), longest), 0);
  }
}

export const searching = new Searching();

import type { LocalReferee } from "#referee/referee.ts";

/** The worker says `{ id, version }` here after each write, for other tabs. */
export const CHANNEL = "parlour-games";

export type Calls = Omit<LocalReferee, "follow" | "now">;

export interface Call {
  readonly number: number;
  readonly name: keyof Calls;
  readonly args: unknown[];
}

export interface Reply {
  readonly number: number;
  readonly value?: unknown;
  /** An `ApiError`, which would not keep its fields on the way. */
  readonly failure?: readonly [status: number, code: string, detail: string];
  /** The matches that storage would not take. */
  readonly unsaved: readonly string[];
}

export const NOT_LOADED = [
  0,
  "offline",
  "The game could not be loaded. Check your connection.",
] as const;

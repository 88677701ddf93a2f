// What a failure is, and what the player is told of it.
import { ApiError, isPause } from "#api/transport.ts";
import * as t from "#text/connection";

/** Browsers give a failed fetch the same type as a bug, so only their wording tells the two apart. */
const FAILED_IMPORT =
  /dynamically imported module|Importing a module script failed|Unable to preload CSS/;
const FAILED_FETCH = /Failed to fetch|NetworkError|Load failed/;

/** Ends an action that the player has been asked about in some other way. Nothing is said of it. */
export class Interrupted extends Error {}

/** A script or its styles could not be fetched. A browser remembers that until the page is reloaded. */
export function isFailedImport(error: unknown): boolean {
  return error instanceof Error && FAILED_IMPORT.test(error.message);
}

export function isOffline(error: unknown): boolean {
  if (error instanceof ApiError) return error.status === 0;
  return isFailedImport(error) || (error instanceof TypeError && FAILED_FETCH.test(error.message));
}

/** A sentence for the player. The browser's own errors are not one. */
export function messageOf(error: unknown): string {
  if (isPause(error)) return t.waitForPause();
  if (error instanceof ApiError) return error.message;
  if (isOffline(error)) return t.notLoaded();
  if (error instanceof Error && error.name === "Error") return error.message;
  console.error(error);
  return t.pageFailed();
}

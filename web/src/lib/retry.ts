import type { Resource } from "./resource.svelte.ts";

/** A failed import is a `TypeError`, which a browser remembers until the page is loaded again. */
export function retry(failed: Resource<unknown>): void {
  if (failed.error instanceof TypeError) location.reload();
  else void failed.reload();
}

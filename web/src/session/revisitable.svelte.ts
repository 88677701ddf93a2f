import { untrack } from "svelte";
import { browser } from "$app/environment";
import { navigating } from "$app/state";
import { fresh } from "#web/platform/loading/fresh.svelte.ts";
import type { Resource } from "#web/platform/loading/resource.svelte.ts";
import { session } from "./session.svelte.ts";

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const lastSeen = new Map<string, unknown>();

/**
 * A `fresh` resource that Back finds as it was left, so that the page is at once as long as it was and the
 * scroll position can be restored. It is then refreshed. `load` is given what is on show.
 */
export function revisitable<T>(name: () => string, load: (shown?: T) => Promise<T>): Resource<T> {
  const key = (): string => `${name()} ${session.player?.id}`;
  const kept = (): T | undefined =>
    browser && untrack(() => navigating.type) === "popstate"
      ? (lastSeen.get(untrack(key)) as T | undefined)
      : undefined;

  const loaded = fresh(load, { meanwhile: kept });
  $effect(() => {
    if (loaded.value !== undefined) lastSeen.set(untrack(key), loaded.value);
  });
  return loaded;
}

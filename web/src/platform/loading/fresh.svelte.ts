import { untrack } from "svelte";
import { DAY } from "#api/days.ts";
import { poll } from "#referee/poll.ts";
import { api } from "../api.ts";
import { resource, type Resource } from "./resource.svelte.ts";
import { onWake } from "./waking.ts";

interface Freshness<T> {
  /** How long an answer stands while its page is looked at. A minute by default. */
  readonly everyMs?: (value: T | undefined) => number;
  /** A value to show until the first has loaded. */
  readonly meanwhile?: () => T | undefined;
}

/** How many things on the page could not be brought up to date. The shell says so. */
export const outdated = $state({ count: 0 });

/**
 * A resource for what the server may change. It loads again when the player comes back to the page,
 * when the UTC day ends, and now and then while the page is looked at. `load` is given what is on show.
 */
export function fresh<T>(
  load: (shown?: T) => Promise<T>,
  { everyMs = () => 60_000, meanwhile }: Freshness<T> = {},
): Resource<T> {
  const today = (): number => Math.floor(api.serverNow() / DAY);
  let askedOn = 0;

  const loaded: Resource<T> = resource(async () => {
    askedOn = today();
    const shown = untrack(() => loaded.value);
    const value = await load(shown);
    // Nothing is drawn again for an answer that says the same.
    return shown !== undefined && JSON.stringify(value) === JSON.stringify(shown) ? shown : value;
  }, meanwhile);

  function pause(): number {
    if (document.hidden || loaded.loading) return Infinity;
    return today() > askedOn ? 0 : everyMs(loaded.value);
  }

  $effect(() => poll(loaded.reload, pause).stop);
  $effect(() => onWake(loaded.reload));
  noteOutdated(() => loaded.value !== undefined && loaded.error !== null);
  return loaded;
}

export function noteOutdated(test: () => boolean): void {
  const isOutdated = $derived.by(test);
  $effect(() => {
    if (!isOutdated) return;
    untrack(() => outdated.count++);
    return () => outdated.count--;
  });
}

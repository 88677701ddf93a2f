import { untrack } from "svelte";
import { on } from "svelte/events";
import { api } from "../api.ts";
import { DAY_MS } from "../format/day.ts";
import { resource, type Resource } from "./resource.svelte.ts";

const TICK_MS = 1000;

interface Freshness<T> {
  /** How long an answer stands while its page is looked at. A minute by default. */
  readonly everyMs?: (value: T | undefined) => number;
  /** A value to show until the first has loaded. */
  readonly meanwhile?: () => T | undefined;
}

/** How many things on the page could not be brought up to date. The frame says so. */
export const outdated = $state({ count: 0 });

/**
 * A resource for what the server may change. It loads again when the player comes back to the page,
 * when the UTC day ends, and now and then while the page is looked at. `load` is given what is on show.
 */
export function fresh<T>(
  load: (shown?: T) => Promise<T>,
  { everyMs = () => 60_000, meanwhile }: Freshness<T> = {},
): Resource<T> {
  const today = (): number => Math.floor(api.serverNow() / DAY_MS);
  let asked = { at: 0, day: 0 };

  const loaded: Resource<T> = resource(async () => {
    asked = { at: performance.now(), day: today() };
    const shown = untrack(() => loaded.value);
    const value = await load(shown);
    // Nothing is drawn again for an answer that says the same.
    return shown !== undefined && JSON.stringify(value) === JSON.stringify(shown) ? shown : value;
  }, meanwhile);

  const refresh = (): void => void (document.hidden || loaded.reload());
  $effect(() => {
    const timer = setInterval(() => {
      const isOld = performance.now() - asked.at >= everyMs(loaded.value) || today() > asked.day;
      if (isOld && !loaded.loading) refresh();
    }, TICK_MS);
    return () => clearInterval(timer);
  });
  $effect(() => on(document, "visibilitychange", refresh));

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

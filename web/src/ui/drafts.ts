// What a player has entered on a page, kept with its entry in the browser's history. Back and a
// reload find it, and a new visit to the same address starts clean.
import { onMount } from "svelte";
import type { Snapshot } from "@sveltejs/kit";

interface Draft<T> {
  /** As JSON. `undefined` while there is nothing to keep. */
  read(): T | undefined;
  write(value: T): void;
}

const mounted = new Map<string, Draft<never>>();
/** For parts of the page that are yet to be drawn. */
let unclaimed = new Map<string, unknown>();

/** Keeps a component's half-made input, under a name that nothing else on its page has. */
export function keepDraft<T>(name: string, draft: Draft<T>): void {
  onMount(() => {
    mounted.set(name, draft as Draft<never>);
    claim(name);
    return () => mounted.get(name) === draft && mounted.delete(name);
  });
}

/** For the root layout. */
export const draftSnapshot: Snapshot<Record<string, unknown>> = {
  capture() {
    const drafts = [...mounted].map(([name, draft]) => [name, draft.read()] as const);
    const all = Object.fromEntries([...unclaimed, ...drafts]);
    // The page is being left, and the next must not take them.
    unclaimed.clear();
    return all;
  },
  restore(drafts) {
    unclaimed = new Map(Object.entries(drafts));
    for (const name of mounted.keys()) claim(name);
  },
};

function claim(name: string): void {
  const value = unclaimed.get(name);
  if (value !== undefined) mounted.get(name)?.write(value as never);
  unclaimed.delete(name);
}

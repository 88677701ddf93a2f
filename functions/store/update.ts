import { setTimeout as sleep } from "node:timers/promises";
import { StoreUnavailable, type Address, type Store } from "./store.ts";

/** Someone wins every race, so this many rivals can all get through. */
const MAX_ATTEMPTS = 60;
const LONGEST_PAUSE_MS = 80;

/** Runs `attempt` until it gives an answer. `undefined` means that it lost a race. */
export async function retryLostRaces<T>(attempt: () => Promise<T | undefined>): Promise<T> {
  for (let attempts = 1; attempts <= MAX_ATTEMPTS; attempts++) {
    const answer = await attempt();
    if (answer !== undefined) return answer;
    await sleep(Math.random() * Math.min(2 ** attempts, LONGEST_PAUSE_MS));
  }
  throw new StoreUnavailable("An item was too busy to change.");
}

export interface Updated<T, After> {
  readonly before: T | undefined;
  readonly after: After;
}

/**
 * Reads, changes and writes an item, starting again on a lost race. Giving back the same data
 * writes nothing, and `undefined` removes the item. A write whose reply was lost can look like a
 * lost race, so `change` must be safe to apply twice.
 */
export function update<T, After extends T | undefined>(
  store: Store,
  address: Address<T>,
  change: (data: T | undefined) => After | Promise<After>,
): Promise<Updated<T, After>> {
  return retryLostRaces(async () => {
    const read = await store.get(address);
    const after = await change(read?.data);
    const isWritten =
      after === read?.data ||
      (await (after === undefined
        ? store.remove(address, read)
        : store.replace(address, read, after)));
    return isWritten ? { before: read?.data, after } : undefined;
  });
}

/** The item that is there, or else this one, now stored. Of several rivals, all get the same. */
export async function claim<T>(store: Store, address: Address<T>, data: T): Promise<T> {
  return (await update(store, address, (existing) => existing ?? data)).after;
}

/** One try at a write that can be done without, such as a copy that saves later readers some work. */
export async function tryUpdate<T>(
  store: Store,
  address: Address<T>,
  change: (data: T) => T,
): Promise<void> {
  const read = await store.get(address);
  const after = read && change(read.data);
  if (after !== undefined && after !== read?.data) await store.replace(address, read, after);
}

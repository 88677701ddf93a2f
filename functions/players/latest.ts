// Pointers that are found by id lie in no useful order. So one item keeps a copy of the newest few,
// and listing them costs the same however many there are.
import { isDeepStrictEqual } from "node:util";
import { collect, type KeyRange, type Store } from "../store/store.ts";
import { claim, update } from "../store/update.ts";
import { playerItem } from "./player.ts";

const LISTED = 10;

interface Copy<Pointer> {
  /** Newest first. */
  readonly pointers: readonly Pointer[];
  readonly expiresAt: number;
}

interface Kind<Pointer> {
  readonly of: (playerId: string) => KeyRange<Pointer>;
  readonly timeOf: (pointer: Pointer) => number;
  readonly expiryOf: (pointer: Pointer) => number;
  readonly isListed?: (pointer: Pointer) => boolean;
}

interface Latest<Pointer> {
  /** Newest first. What they lead to may have expired. */
  list(store: Store, playerId: string): Promise<readonly Pointer[]>;
  /** Call it before writing the pointer, so that a crash can't leave one off the list. */
  add(store: Store, playerId: string, pointer: Pointer): Promise<void>;
}

export function latestPointers<Pointer extends { readonly id: string }>(
  sk: string,
  { of, timeOf, expiryOf, isListed = () => true }: Kind<Pointer>,
): Latest<Pointer> {
  const copyAt = playerItem<Copy<Pointer>>(sk, ({ expiresAt }) => ({ expiresAt }));

  const everyPointer = async (store: Store, playerId: string): Promise<Pointer[]> =>
    (await collect(store.list(of(playerId)))).map(({ data }) => data);

  const copyOf = (pointers: readonly Pointer[]): Copy<Pointer> => ({
    pointers: pointers
      .filter(isListed)
      .sort((a, b) => timeOf(b) - timeOf(a) || (a.id < b.id ? -1 : 1))
      .slice(0, LISTED),
    expiresAt: pointers.reduce((last, pointer) => Math.max(last, expiryOf(pointer)), 0),
  });

  return {
    async list(store, playerId) {
      const copy = await store.get(copyAt(playerId));
      if (copy) return copy.data.pointers;
      const all = await everyPointer(store, playerId);
      const made = copyOf(all);
      return (all.length > LISTED ? await claim(store, copyAt(playerId), made) : made).pointers;
    },

    async add(store, playerId, pointer) {
      if (!isListed(pointer)) return;
      await update(store, copyAt(playerId), async (copy) => {
        const earlier = copy?.pointers ?? (await everyPointer(store, playerId));
        const changed = copyOf([pointer, ...earlier.filter(({ id }) => id !== pointer.id)]);
        return isDeepStrictEqual(changed, copy) ? copy : changed;
      });
    },
  };
}

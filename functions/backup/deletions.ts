// Deletes again the players whom a restore has brought back.
import { deletePlayer, eraseBelongings } from "../account/erase.ts";
import type { Services } from "../platform/services.ts";
import {
  findPlayer,
  playerAt,
  PLAYER_SORT_KEY,
  unlessDeleted,
  type Player,
  type Tombstone,
} from "../players/player.ts";
import { decodeKey, decodeRow, type Item } from "../store/codec.ts";
import { idIn } from "../store/store.ts";
import { update } from "../store/update.ts";
import type { WholeTable } from "../store/whole-table.ts";
import { refuseIfHalfFilled } from "./import-mark.ts";
import { forEach, inGroups } from "./lists.ts";
import { counted, servicesOf, type Progress, type Site } from "./site.ts";
import { eraseTraces } from "./traces.ts";

/** When each player was deleted, by id. */
export type Deletions = ReadonlyMap<string, number>;

const KEYS_IN_A_READ = 100;

export function playerIn(item: Item): Player | Tombstone | undefined {
  return item.sk?.S === PLAYER_SORT_KEY ? decodeRow<Player | Tombstone>(item).data : undefined;
}

export async function deletionsAmong(items: AsyncIterable<Item>): Promise<Deletions> {
  const deletions = new Map<string, number>();
  for await (const item of items) {
    const data = playerIn(item);
    if (data && "deletedAt" in data) deletions.set(idIn(decodeKey(item)), data.deletedAt);
  }
  return deletions;
}

/** On a site that may be running. Gives how many players it deleted. */
export async function carryDeletions(
  site: Site,
  deletions: Deletions,
  progress: Progress,
): Promise<number> {
  await refuseIfHalfFilled(site.table.store);
  await site.noteOutage?.();
  const { unerased, alive } = await findUnerased(site.table, deletions);
  await erasePlayers(await servicesOf(site), unerased, () => site.table.scan(), progress);
  return alive;
}

/** Those whom the store has never known are among them, since a later restore may need to know. */
export async function findUnerased(
  { read }: WholeTable,
  deletions: Deletions,
): Promise<{ unerased: Deletions; alive: number }> {
  const unerased = new Map(deletions);
  let alive = 0;
  for await (const ids of inGroups(deletions.keys(), KEYS_IN_A_READ)) {
    for (const item of await read(ids.map(playerAt))) {
      const data = playerIn(item);
      if (unlessDeleted(data)) alive++;
      else if ((data as Tombstone).isErased) unerased.delete(idIn(decodeKey(item)));
    }
  }
  return { unerased, alive };
}

/** Only the last write marks a player as erased, so this is safe to stop and to run again. */
export async function erasePlayers(
  services: Services,
  deletions: Deletions,
  everyItem: () => AsyncIterable<Item>,
  progress: Progress,
): Promise<void> {
  if (deletions.size === 0) return;
  const { store } = services;
  await forEach(deletions, async ([id, deletedAt]) => {
    const player = await findPlayer(store, id);
    if (player) await deletePlayer(store, player, deletedAt);
  });
  const items = counted(everyItem(), (done) => progress("Looking for deleted players", done));
  await eraseTraces(services, items, deletions);

  let erased = 0;
  await forEach(deletions, async ([id, deletedAt]) => {
    await eraseBelongings(services, id, { items: Infinity });
    await update(store, playerAt(id), (data) =>
      data && "isErased" in data && data.isErased ? data : { deletedAt, isErased: true },
    );
    progress("Erasing deleted players", ++erased, deletions.size);
  });
}

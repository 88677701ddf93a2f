import type { Player as PublicPlayer } from "#api";
import { found } from "../base/problem.ts";
import type { Address, KeyRange, Store } from "../store/store.ts";
import { update } from "../store/update.ts";

export interface StoredPasskey {
  readonly id: string;
  /** In COSE, as base64url. */
  readonly publicKey: string;
  readonly counter: number;
  readonly domain: string;
  readonly createdAt: number;
  readonly lastUsedAt: number | null;
}

export interface SpentChallenge {
  readonly id: string;
  readonly at: number;
}

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly createdAt: number;
  /** Secret. Makes the ids of what this player creates unguessable. */
  readonly salt: string;
  /** Digests, oldest first: one for each device. */
  readonly tokens: readonly string[];
  /** The digest of the recovery code. */
  readonly recovery: string | null;
  /** Oldest first. */
  readonly passkeys?: readonly StoredPasskey[] | undefined;
  /** The challenges that their passkeys have lately answered. */
  readonly spentChallenges?: readonly SpentChallenge[];
  /** Kept off the boards by the owner, and nameless to others. */
  readonly hidden: boolean;
  /** Kept off the boards by their own choice. Their leagues and opponents still know them. */
  readonly unlisted?: boolean;
  /** Unlisted for having come by a party, and not by choice. */
  readonly isListingUndecided?: true | undefined;
  /** Left out for a player of the first release, whose earlier games have to be counted. */
  readonly hasWholeCareer?: true;
  /** Left out for a player from before dailies were logged. */
  readonly hasWholeDailyLog?: true;
}

/**
 * Stands where a deleted player was, and is due until all that they left has been erased. It never
 * expires, since a backup of any age may bring the player back.
 */
export interface Tombstone {
  readonly deletedAt: number;
  readonly isErased: boolean;
  /** When erasing last broke off, so that a long history does not pass for a sweeper that is behind. */
  readonly dueAt?: number;
}

export const PLAYER_SORT_KEY = "player";

/** All that belongs to a player shares this partition. */
const partitionOf = (playerId: string): string => `player#${playerId}`;

/** A kind of item of which a player has at most one. */
export function playerItem<T>(
  sk: string,
  attributes?: Address<T>["attributes"],
): (playerId: string) => Address<T> {
  return (playerId) => ({ pk: partitionOf(playerId), sk, attributes });
}

/** A kind of item of which a player may have many, in their partition. */
interface PlayerItems<T> {
  of(playerId: string): KeyRange<T>;
  at(playerId: string, key: string): Address<T>;
}

export function playerItems<T>(
  prefix: string,
  attributes?: Address<T>["attributes"],
): PlayerItems<T> {
  return {
    of: (playerId) => ({ pk: partitionOf(playerId), prefix }),
    at: (playerId, key) => ({ pk: partitionOf(playerId), sk: prefix + key, attributes }),
  };
}

export const playerAt = playerItem<Player | Tombstone>(PLAYER_SORT_KEY, (data) =>
  "deletedAt" in data && !data.isErased ? { dueAt: data.dueAt ?? data.deletedAt } : {},
);

export function unlessDeleted(data: Player | Tombstone | undefined): Player | undefined {
  return data && "deletedAt" in data ? undefined : data;
}

export async function findPlayer(store: Store, id: string): Promise<Player | undefined> {
  return unlessDeleted((await store.get(playerAt(id)))?.data);
}

export async function changePlayer(
  store: Store,
  id: string,
  change: (player: Player) => Player,
): Promise<Player> {
  const { after } = await update(store, playerAt(id), (data) =>
    change(found(unlessDeleted(data), "player")),
  );
  return after;
}

export async function markDeleted(store: Store, id: string, now: number): Promise<void> {
  await store.put(playerAt(id), { deletedAt: now, isErased: false });
}

/** By id. Deleted players are left out, and so are hidden ones, except to themselves. */
export type Names = ReadonlyMap<string, string>;

export async function namesOf(
  store: Store,
  ids: readonly string[],
  viewer: Player | null,
  audience: "invited" | "public" = "invited",
): Promise<Names> {
  const others = await store.getMany(ids.filter((id) => id !== viewer?.id).map(playerAt));
  const isShown = (player: Player | undefined): boolean =>
    !player?.hidden && !(player?.unlisted && audience === "public");
  const visible = [viewer, ...others.map(unlessDeleted).filter(isShown)];
  return new Map(visible.flatMap((player) => (player ? [[player.id, player.name]] : [])));
}

/** `null` for a player whose name is not shown. */
export function playerNamed(names: Names, id: string | null): PublicPlayer | null {
  const name = id === null ? undefined : names.get(id);
  return id === null || name === undefined ? null : { id, name };
}

export function presentPlayer({ id, name }: Player): PublicPlayer {
  return { id, name };
}

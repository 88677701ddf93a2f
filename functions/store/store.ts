export interface Key {
  readonly pk: string;
  readonly sk: string;
}

/** What the table itself must know of an item. Times are in milliseconds. */
export interface TableAttributes {
  readonly expiresAt?: number | null;
  /** When the sweeper should look at it. */
  readonly dueAt?: number | null;
  readonly ranking?: { readonly shard: string; readonly order: string } | null;
}

/** Where an item of type `T` is kept. Each feature declares its own. */
export interface Address<T> extends Key {
  readonly attributes?: (data: T) => TableAttributes;
  /** Compressed, for an item that grows and is written often. */
  readonly isPacked?: boolean;
  /** See `Entrance`. */
  readonly admit?: (data: T, arrival: never) => T;
}

/**
 * An item that many may join at once. Each appends an arrival to it, a write that loses no race.
 * Every reader applies the arrivals in order with `admit`, so all agree on who got in, and the next
 * write of the whole item takes them into its data.
 */
export interface Entrance<T, Arrival> extends Address<T> {
  /** Pure. It gives back the same data for an arrival that it turns away, or has had before. */
  readonly admit: (data: T, arrival: Arrival) => T;
}

/** The items of one partition whose sort keys start alike. */
export interface KeyRange<T> {
  readonly pk: string;
  readonly prefix: string;
  /** Never set: it only carries the type. */
  readonly holds?: T;
}

export interface Stored<T> {
  readonly data: T;
  /** The random id of the item's last write. Conditional writes compare it. */
  readonly stamp: string;
}

export interface Row<T> extends Key {
  readonly data: T;
}

export interface ListOptions {
  readonly backwards?: boolean;
  /** The sort key to carry on from. */
  readonly after?: string | undefined;
  readonly pageSize?: number;
  /** Also gives the items that have expired, and that DynamoDB has yet to delete. */
  readonly withExpired?: boolean;
}

export interface Reading {
  /** A read that may be a second or so out of date costs half as much. */
  readonly mayLag: boolean;
}

export type Counters = Readonly<Record<string, number>>;

/**
 * Single-item conditional writes on one table. Reads of the table are strongly consistent unless
 * asked otherwise, and never give an expired item; the indexes may lag. Lists fetch a page at a
 * time, as they are read.
 */
export interface Store {
  get<T>(address: Address<T>, how?: Reading): Promise<Stored<T> | undefined>;
  /** In the order asked for. */
  getMany<T>(addresses: readonly Address<T>[], how?: Reading): Promise<(T | undefined)[]>;
  list<T>(keys: KeyRange<T>, options?: ListOptions): AsyncIterable<Row<T>>;

  put<T>(address: Address<T>, data: T): Promise<void>;
  /** Writes only if the item is still as it was read, or still absent. Otherwise `undefined`. */
  replace<T>(
    address: Address<T>,
    read: Stored<T> | undefined,
    data: T,
  ): Promise<Stored<T> | undefined>;
  /** Appends an arrival, and gives the data with it. `undefined` if there is no such item. */
  arrive<T, Arrival>(address: Entrance<T, Arrival>, arrival: Arrival): Promise<T | undefined>;
  /** With `read`, only if the item is still as it was read. */
  remove(key: Key, read?: Stored<unknown>): Promise<boolean>;

  /** Adds to an item's counters, and gives their new values. */
  add(key: Key, amounts: Counters, expiresAt: number | null): Promise<Counters>;
  counters(pk: string): AsyncIterable<Counters>;

  /** One shard of a board, best first. */
  ranked<T>(shard: string, pageSize?: number): AsyncIterable<Row<T> & { readonly order: string }>;
  /** One shard of what is due by now, earliest first. */
  due(shard: string): AsyncIterable<Key & { readonly dueAt: number }>;
  /** Reads the whole table, so it is for the owner: no function is allowed it. */
  scan<T>(sk: string): AsyncIterable<Row<T>>;
}

/** The store failed, or an item was too busy to change. The write may have taken effect. */
export class StoreUnavailable extends Error {
  override readonly name = "StoreUnavailable";
}

/** The id in a partition key such as `match#ID`. */
export function idIn({ pk }: Key): string {
  return pk.slice(pk.indexOf("#") + 1);
}

export async function collect<T>(items: AsyncIterable<T>, limit = Infinity): Promise<T[]> {
  const collected: T[] = [];
  for await (const item of items) if (collected.push(item) >= limit) break;
  return collected;
}

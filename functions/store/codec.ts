import type { AttributeValue } from "@aws-sdk/client-dynamodb";
import { pack, unpack } from "./packing.ts";
import { shardOf } from "./shards.ts";
import {
  StoreUnavailable,
  type Address,
  type Counters,
  type Key,
  type Row,
  type Stored,
} from "./store.ts";

export type Item = Record<string, AttributeValue>;

/** How an item's `data` is written. Each must stay readable, in `decodeData`. */
export const FORMATS = { json: 1, packed: 2 } as const;

/** The newest, which has a fixture of its own. */
export const FORMAT = FORMATS.packed;

/** Sets a counter's attribute apart from the item's own. */
export const COUNTER_PREFIX = "n";

export const text = (value: string): AttributeValue => ({ S: value });
export const number = (value: number): AttributeValue => ({ N: String(value) });
/** Time to live goes by whole seconds. */
export const seconds = (time: number): AttributeValue => number(Math.floor(time / 1000));

export function encodeKey({ pk, sk }: Key): Item {
  return { pk: text(pk), sk: text(sk) };
}

export function encodeItem<T>(address: Address<T>, { data, stamp }: Stored<T>): Item {
  const json = JSON.stringify(data);
  const { expiresAt = null, dueAt = null, ranking = null } = address.attributes?.(data) ?? {};
  return {
    ...encodeKey(address),
    format: number(address.isPacked ? FORMATS.packed : FORMATS.json),
    stamp: text(stamp),
    // One string, since nested maps are slower to marshal.
    data: address.isPacked ? { B: pack(json) } : text(json),
    ...(expiresAt !== null && { expiresAt: seconds(expiresAt) }),
    ...(dueAt !== null && { dueShard: text(shardOf(address.pk)), dueAt: number(dueAt) }),
    ...(ranking && { rankingShard: text(ranking.shard), rankingOrder: text(ranking.order) }),
  };
}

export function decodeText(item: Item, attribute: string): string {
  const value = item[attribute]?.S;
  if (value === undefined) throw new Error(`A stored item has no ${attribute}.`);
  return value;
}

export function decodeKey(item: Item): Key {
  return { pk: decodeText(item, "pk"), sk: decodeText(item, "sk") };
}

export function decodeRow<T>(item: Item): Row<T> {
  return { ...decodeKey(item), data: decodeData(item) as T };
}

export function decodeItem<T>(item: Item, { admit }: Address<T>): Stored<T> {
  let data = decodeData(item) as T;
  for (const { S: arrival = "" } of item.arrivals?.L ?? [])
    data = admit?.(data, JSON.parse(arrival) as never) ?? data;
  return { data, stamp: decodeText(item, "stamp") };
}

export function decodeCounters(item: Item): Counters {
  const counters: Record<string, number> = {};
  for (const [attribute, value] of Object.entries(item)) {
    if (attribute.startsWith(COUNTER_PREFIX)) counters[attribute.slice(1)] = Number(value.N);
  }
  return counters;
}

/** DynamoDB deletes an expired item up to days late. */
export function isUnexpired(item: Item, now: number): boolean {
  return item.expiresAt === undefined || Number(item.expiresAt.N) * 1000 > now;
}

function decodeData(item: Item): unknown {
  const format = Number(item.format?.N);
  if (format === FORMATS.json) return JSON.parse(decodeText(item, "data"));
  if (format === FORMATS.packed && item.data?.B) return JSON.parse(unpack(item.data.B));
  // During a deployment, the caller's next try may reach the release that wrote it.
  throw new StoreUnavailable(`This release can't read an item in format ${format}.`);
}

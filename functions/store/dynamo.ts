import {
  DeleteItemCommand,
  GetItemCommand,
  PutItemCommand,
  QueryCommand,
  ScanCommand,
  UpdateItemCommand,
  type DynamoDBClient,
  type QueryCommandInput,
} from "@aws-sdk/client-dynamodb";
import { randomId } from "../base/ids.ts";
import * as codec from "./codec.ts";
import { encodeItem, encodeKey, number, seconds, text, type Item } from "./codec.ts";
import { allPages, getBatches, ifConditionHolds, orUnavailable } from "./requests.ts";
import type { Address, Key, KeyRange, ListOptions, Store } from "./store.ts";
import type { IndexName } from "./table.ts";

const STAMP_BYTES = 6;

const newStamp = (): string => randomId(STAMP_BYTES);
const keyText = ({ pk, sk }: Key): string => `${pk} ${sk}`;

export function createStore(client: DynamoDBClient, TableName: string, now: () => number): Store {
  const isUnexpired = (item: Item): boolean => codec.isUnexpired(item, now());

  function query(input: Omit<QueryCommandInput, "TableName">, first?: Item): AsyncIterable<Item> {
    return allPages(
      (ExclusiveStartKey) =>
        client.send(new QueryCommand({ TableName, ...input, ExclusiveStartKey })),
      first,
    );
  }

  return {
    async get<T>(address: Address<T>, { mayLag = false } = {}) {
      const { Item } = await orUnavailable(
        client.send(
          new GetItemCommand({ TableName, Key: encodeKey(address), ConsistentRead: !mayLag }),
        ),
      );
      return Item && isUnexpired(Item) ? codec.decodeItem(Item, address) : undefined;
    },

    async getMany<T>(addresses: readonly Address<T>[], { mayLag = false } = {}) {
      const distinct = new Map(addresses.map((address) => [keyText(address), encodeKey(address)]));
      const items = await getBatches(client, TableName, [...distinct.values()], !mayLag);
      const found = new Map(
        items.filter(isUnexpired).map((item) => [keyText(codec.decodeKey(item)), item]),
      );
      return addresses.map((address) => {
        const item = found.get(keyText(address));
        return item && codec.decodeItem(item, address).data;
      });
    },

    async *list<T>({ pk, prefix }: KeyRange<T>, options: ListOptions = {}) {
      const { backwards, after, pageSize, withExpired } = options;
      const items = query(
        {
          // DynamoDB refuses an empty prefix.
          KeyConditionExpression: prefix ? "pk = :pk AND begins_with(sk, :prefix)" : "pk = :pk",
          ExpressionAttributeValues: {
            ":pk": text(pk),
            ...(prefix && { ":prefix": text(prefix) }),
          },
          ConsistentRead: true,
          ScanIndexForward: !backwards,
          Limit: pageSize,
        },
        after === undefined ? undefined : encodeKey({ pk, sk: after }),
      );
      for await (const item of items)
        if (withExpired || isUnexpired(item)) yield codec.decodeRow<T>(item);
    },

    async put(address, data) {
      const Item = encodeItem(address, { data, stamp: newStamp() });
      await orUnavailable(client.send(new PutItemCommand({ TableName, Item })));
    },

    async replace(address, read, data) {
      const stored = { data, stamp: newStamp() };
      const unchanged = read ? "stamp = :read" : "attribute_not_exists(pk) OR expiresAt <= :now";
      const command = new PutItemCommand({
        TableName,
        Item: encodeItem(address, stored),
        // Its own stamp passes too, so that the SDK can send it again after losing the reply.
        ConditionExpression: `${unchanged} OR stamp = :own`,
        ExpressionAttributeValues: {
          ":own": text(stored.stamp),
          ...(read ? { ":read": text(read.stamp) } : { ":now": seconds(now()) }),
        },
      });
      return (await ifConditionHolds(client.send(command))) && stored;
    },

    async arrive(address, arrival) {
      const command = new UpdateItemCommand({
        TableName,
        Key: encodeKey(address),
        // The new stamp fails any write of the whole item by someone who has not seen this arrival.
        UpdateExpression:
          "SET stamp = :own, arrivals = list_append(if_not_exists(arrivals, :none), :arrival)",
        ConditionExpression: "attribute_exists(pk)",
        ExpressionAttributeValues: {
          ":own": text(newStamp()),
          ":none": { L: [] },
          ":arrival": { L: [text(JSON.stringify(arrival))] },
        },
        ReturnValues: "ALL_NEW",
      });
      const item = (await ifConditionHolds(client.send(command)))?.Attributes;
      return item && isUnexpired(item) ? codec.decodeItem(item, address).data : undefined;
    },

    async remove(key, read) {
      const command = new DeleteItemCommand({
        TableName,
        Key: encodeKey(key),
        ...(read && {
          ConditionExpression: "stamp = :read",
          ExpressionAttributeValues: { ":read": text(read.stamp) },
        }),
      });
      return (await ifConditionHolds(client.send(command))) !== undefined;
    },

    async add(key, amounts, expiresAt) {
      const counters = Object.entries(amounts);
      const expiry = expiresAt === null ? "" : ", expiresAt = :expiresAt";
      const additions = counters.map((_, index) => `#c${index} :c${index}`).join(", ");
      const command = new UpdateItemCommand({
        TableName,
        Key: encodeKey(key),
        UpdateExpression: `SET #format = :format, stamp = :own${expiry} ADD ${additions}`,
        // Sent again after a lost reply, it must not add twice.
        ConditionExpression: "attribute_not_exists(stamp) OR stamp <> :own",
        ExpressionAttributeNames: {
          "#format": "format",
          ...Object.fromEntries(
            counters.map(([name], index) => [`#c${index}`, codec.COUNTER_PREFIX + name]),
          ),
        },
        ExpressionAttributeValues: {
          ":format": number(codec.FORMATS.json),
          ":own": text(newStamp()),
          ...(expiresAt !== null && { ":expiresAt": seconds(expiresAt) }),
          ...Object.fromEntries(
            counters.map(([, amount], index) => [`:c${index}`, number(amount)]),
          ),
        },
        ReturnValues: "UPDATED_NEW",
      });
      return codec.decodeCounters((await ifConditionHolds(client.send(command)))?.Attributes ?? {});
    },

    async *counters(pk) {
      const items = query({
        KeyConditionExpression: "pk = :pk",
        ExpressionAttributeValues: { ":pk": text(pk) },
        ConsistentRead: true,
      });
      for await (const item of items) if (isUnexpired(item)) yield codec.decodeCounters(item);
    },

    async *ranked<T>(shard: string, pageSize?: number) {
      const items = query({
        IndexName: "ranking" satisfies IndexName,
        KeyConditionExpression: "rankingShard = :shard",
        ExpressionAttributeValues: { ":shard": text(shard) },
        Limit: pageSize,
      });
      for await (const item of items) {
        yield { ...codec.decodeRow<T>(item), order: codec.decodeText(item, "rankingOrder") };
      }
    },

    async *due(shard) {
      const items = query({
        IndexName: "due" satisfies IndexName,
        KeyConditionExpression: "dueShard = :shard AND dueAt <= :now",
        ExpressionAttributeValues: { ":shard": text(shard), ":now": number(now()) },
      });
      for await (const item of items)
        yield { ...codec.decodeKey(item), dueAt: Number(item.dueAt?.N) };
    },

    async *scan<T>(sk: string) {
      const items = allPages((ExclusiveStartKey) =>
        client.send(
          new ScanCommand({
            TableName,
            FilterExpression: "sk = :sk",
            ExpressionAttributeValues: { ":sk": text(sk) },
            ExclusiveStartKey,
          }),
        ),
      );
      for await (const item of items) if (isUnexpired(item)) yield codec.decodeRow<T>(item);
    },
  };
}

import { BatchWriteItemCommand } from "@aws-sdk/client-dynamodb";
import { addCounts, count } from "#functions/boards/counts.ts";
import { standingAt } from "#functions/boards/standings.ts";
import { playerAt } from "#functions/players/player.ts";
import { encodeItem, type Item } from "#functions/store/codec.ts";
import { shardOf, SHARDS } from "#functions/store/shards.ts";
import { range, sum } from "#rules";
import { seededRandom } from "./playout.ts";
import type { Service } from "./service.ts";

const BOARD = { game: "yahtzee", kind: "all-time" } as const;
const BATCH_ITEMS = 25;

export async function putAll({ database, services }: Service, items: readonly Item[]) {
  for (let start = 0; start < items.length; start += BATCH_ITEMS) {
    const puts = items.slice(start, start + BATCH_ITEMS).map((Item) => ({ PutRequest: { Item } }));
    await database.client.send(
      new BatchWriteItemCommand({ RequestItems: { [services.tableName]: puts } }),
    );
  }
}

/** Puts players straight on Yahtzee's all-time board, in a bell curve about 250 with a long top tail. */
export async function seedCrowd(service: Service, size: number) {
  const random = seededRandom(size);
  const crowd = range(size).map((index) => ({
    id: String(index).padStart(20, "p"),
    score: 70 + sum(range(4).map(() => random(91))) + 100 * (random(8) === 0 ? 1 + random(3) : 0),
  }));
  const items = crowd.flatMap(({ id, score }, at) => [
    encodeItem(playerAt(id), {
      stamp: "",
      data: {
        id,
        name: `Player ${at}`,
        createdAt: at,
        salt: id,
        tokens: [],
        recovery: null,
        hidden: false,
      },
    }),
    encodeItem(standingAt(id, BOARD), {
      stamp: "",
      data: { playerId: id, board: BOARD, hidden: false, score, matchId: id, at },
    }),
  ]);
  await putAll(service, items);
  for (const shard of SHARDS) {
    const counts = new Map<number, number>();
    for (const { id, score } of crowd) if (shardOf(id) === shard) count(counts, score, 1);
    await addCounts(service.store, BOARD, shard, counts);
  }
  return crowd;
}

/** How many items these calls read. */
export function itemsRead(calls: Awaited<ReturnType<Service["record"]>>): number {
  const itemsIn = ({ Item, Items, Responses }) =>
    Items ?? (Responses ? Object.values(Responses).flat() : Item ? [Item] : []);
  return sum(calls.map(({ output }) => itemsIn(output).length));
}

// Corrects the counts that a crash left wrong, while results go on being recorded.
import { setTimeout as sleep } from "node:timers/promises";
import { itemAt, rotated } from "#rules";
import { SHARDS } from "../store/shards.ts";
import type { Store } from "../store/store.ts";
import { currentBoards, viewsOf, type Board } from "./boards.ts";
import { addCounts, count, readCounts, type Counts } from "./counts.ts";
import { listedScore, rankingShard, type Standing } from "./standings.ts";

/** Time enough for a result that was on its way to reach both the index and the counts. */
const SETTLING_MS = 1000;

interface Comparison {
  readonly listed: Counts;
  readonly counted: Counts;
}

/** Checks the one board whose turn it is, and gives the number of corrections. */
export async function auditBoard(
  store: Store,
  turn: number,
  now: number,
  hasTime: () => boolean,
): Promise<number> {
  const boards = currentBoards(now).flatMap(viewsOf);
  const board = itemAt(boards, turn % boards.length);

  // A board too large for one turn starts from another shard each time.
  const first = Math.floor(turn / boards.length) % SHARDS.length;
  let corrected = 0;
  for (const shard of rotated(SHARDS, first)) {
    const errors = await errorsIn(() => compareShard(store, board, shard, hasTime));
    await addCounts(store, board, shard, errors);
    for (const error of errors.values()) corrected += Math.abs(error);
  }
  return corrected;
}

/** An error counts only if it is seen twice, since a result being recorded differs for a moment. */
async function errorsIn(compare: () => Promise<Comparison | undefined>): Promise<Counts> {
  const before = await compare();
  if (!before) return new Map();
  const errors = new Map(before.listed);
  for (const [score, players] of before.counted) count(errors, score, -players);
  const suspects = [...errors].filter(([, error]) => error !== 0);
  if (suspects.length === 0) return new Map();

  await sleep(SETTLING_MS);
  const after = await compare();
  const isSteady = (score: number): boolean =>
    after !== undefined &&
    after.listed.get(score) === before.listed.get(score) &&
    after.counted.get(score) === before.counted.get(score);
  return new Map(suspects.filter(([score]) => isSteady(score)));
}

/** `undefined` if time ran out. */
async function compareShard(
  store: Store,
  board: Board,
  shard: string,
  hasTime: () => boolean,
): Promise<Comparison | undefined> {
  const listed = new Map<number, number>();
  for await (const { data } of store.ranked<Standing>(rankingShard(board, shard))) {
    if (!hasTime()) return undefined;
    const score = listedScore(data, board);
    if (score !== null) count(listed, score, 1);
  }
  return { listed, counted: await readCounts(store, board, [shard]) };
}

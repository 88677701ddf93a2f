import type { Entry, Placing } from "#api";
import { isId } from "../base/ids.ts";
import { byScore, ranked } from "../base/ranks.ts";
import { findPlayer, namesOf, type Player } from "../players/player.ts";
import { SHARDS } from "../store/shards.ts";
import type { Row, Store } from "../store/store.ts";
import { betterOn, isEstablished, type Board } from "./boards.ts";
import { allPlayers, playersWhere, readCounts } from "./counts.ts";
import { presentRating } from "./rating-figure.ts";
import { listedScore, rankingShard, standingAt, type Standing } from "./standings.ts";

/** Provisional players are passed over as they are read, and this bounds the cost of a crowd of them. */
const MAX_ROWS_READ = 500;
const PAGE_WITH_GAPS = 25;

/** The top of each shard, merged. Ranks come from these rows, so they need no counts. */
export async function topOf(store: Store, board: Board, limit: number): Promise<Entry[]> {
  const shards = await Promise.all(SHARDS.map((shard) => topOfShard(store, board, shard, limit)));
  const rows = shards
    .flat()
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
    .slice(0, limit);
  const ids = rows.map(({ data }) => data.playerId);
  const names = await namesOf(store, ids, null, "public");
  const entries = rows.flatMap(({ data: standing }, index) => {
    // The index lags, so it may hold a player who has gone, or hold one twice.
    const name = names.get(standing.playerId);
    const isRepeat = ids.indexOf(standing.playerId) < index;
    return name === undefined || isRepeat || standing.score === null
      ? []
      : entryOf(standing, standing.score, name);
  });
  return ranked(entries, ({ score }) => score, betterOn(board));
}

async function topOfShard(
  store: Store,
  board: Board,
  shard: string,
  limit: number,
): Promise<(Row<Standing> & { readonly order: string })[]> {
  const pageSize = isEstablished(board) ? Math.max(limit, PAGE_WITH_GAPS) : limit;
  const rows = [];
  let read = 0;
  for await (const row of store.ranked<Standing>(rankingShard(board, shard), pageSize)) {
    if (listedScore(row.data, board) !== null) rows.push(row);
    if (rows.length >= limit || ++read >= MAX_ROWS_READ) break;
  }
  return rows;
}

/** A player who is kept off the boards, by their own choice, is shown where they would stand. */
export async function placingOf(
  store: Store,
  board: Board,
  playerId: string,
  viewer: Player | null,
): Promise<Placing | null> {
  if (!isId(playerId)) return null;
  const isOwn = viewer?.id === playerId;
  const [player, standing] = await Promise.all([
    isOwn ? viewer : findPlayer(store, playerId),
    store.get(standingAt(playerId, board)),
  ]);
  const score = standing?.data.score ?? null;
  if (!player || player.hidden || (player.unlisted && !isOwn) || !standing || score === null)
    return null;
  const isListed = listedScore(standing.data, board) !== null;

  const counts = await readCounts(store, board);
  const compare = byScore(betterOn(board));
  const ahead = playersWhere(counts, (other) => compare(other, score) < 0);
  const total = Math.max(allPlayers(counts) + (isListed ? 0 : 1), ahead + 1);
  return {
    entry: { ...entryOf(standing.data, score, player.name), rank: ahead + 1 },
    total,
    percentile: Math.floor((1000 * (total - ahead)) / total) / 10,
    ...(!isListed && { isListed }),
  };
}

function entryOf(
  { playerId, matchId, rating, againstBots }: Standing,
  score: number,
  name: string,
): Omit<Entry, "rank"> {
  return {
    score,
    player: { id: playerId, name },
    matchId,
    rating: rating && presentRating({ rating, againstBots }),
  };
}

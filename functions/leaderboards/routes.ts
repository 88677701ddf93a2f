import { MAX_ENTRIES, type Entry, type Leaderboard, type Placing } from "#api";
import { Problem } from "../http/problem.ts";
import type { Routes } from "../http/router.ts";
import { isId } from "../ids.ts";
import { findPlayer, namesOf } from "../players/player.ts";
import { SHARDS } from "../store/shards.ts";
import { collect, type Store } from "../store/store.ts";
import { closeOfDaily } from "../time.ts";
import { betterOn, byScore, findBoard, isDaily, lastDayOf, type Board } from "./boards.ts";
import { allPlayers, playersWhere, readCounts } from "./counts.ts";
import { distributionOf } from "./distribution.ts";
import { presentRating } from "./rating.ts";
import { listedScore, rankingShard, standingAt, type Standing } from "./standings.ts";

export const leaderboardRoutes: Routes<"leaderboard" | "placing" | "findPlacing"> = {
  async leaderboard({ store, now }, { params, query }) {
    const board = acceptBoard(params, now());
    const limit = Math.min(Number(query.limit ?? MAX_ENTRIES), MAX_ENTRIES);
    if (limit < 1) throw new Problem(422, "bad-query", `The limit is from 1 to ${MAX_ENTRIES}.`);

    const [entries, counts] = await Promise.all([
      topOf(store, board, limit),
      readCounts(store, board),
    ]);
    return {
      entries,
      total: Math.max(allPlayers(counts), entries.length),
      better: betterOn(board),
      days: daysOf(board, now()),
      distribution: distributionOf(counts),
    };
  },

  async placing({ store, now }, { params }) {
    const placing = await placingOf(store, acceptBoard(params, now()), params.id);
    if (!placing) throw new Problem(404, "not-on-board", "That player is not on this board.");
    return placing;
  },

  findPlacing: async ({ store, now }, { params }) => ({
    placing: await placingOf(store, acceptBoard(params, now()), params.id),
  }),
};

function acceptBoard({ game, period }: { game: string; period: string }, now: number): Board {
  const board = findBoard(game, period, now);
  if (!board) throw new Problem(404, "no-such-board", "There is no such leaderboard.");
  return board;
}

/** The top of each shard, merged. Ranks come from these rows, so they need no counts. */
async function topOf(store: Store, board: Board, limit: number): Promise<Entry[]> {
  const shards = await Promise.all(
    SHARDS.map((shard) =>
      collect(store.ranked<Standing>(rankingShard(board, shard), limit), limit),
    ),
  );
  const rows = shards
    .flat()
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
    .slice(0, limit);
  const names = new Map(
    await namesOf(
      store,
      rows.map(({ data }) => data.playerId),
      null,
    ),
  );

  const entries: Entry[] = [];
  for (const { data: standing } of rows) {
    // The index lags, so it may hold a player who has gone, or hold one twice.
    const name = names.get(standing.playerId);
    names.delete(standing.playerId);
    if (name === undefined || standing.score === null) continue;
    const above = entries.at(-1);
    const rank = above?.score === standing.score ? above.rank : entries.length + 1;
    entries.push(entryOf(standing, standing.score, name, rank));
  }
  return entries;
}

async function placingOf(store: Store, board: Board, playerId: string): Promise<Placing | null> {
  if (!isId(playerId)) return null;
  const [player, standing] = await Promise.all([
    findPlayer(store, playerId),
    store.get(standingAt(playerId, board)),
  ]);
  const score = listedScore(standing?.data);
  if (!player || player.hidden || !standing || score === null) return null;

  const counts = await readCounts(store, board);
  const compare = byScore(betterOn(board));
  const ahead = playersWhere(counts, (other) => compare(other, score) < 0);
  const total = Math.max(allPlayers(counts), ahead + 1);
  return {
    entry: entryOf(standing.data, score, player.name, ahead + 1),
    total,
    percentile: Math.floor((1000 * (total - ahead)) / total) / 10,
  };
}

function entryOf(
  { playerId, matchId, rating }: Standing,
  score: number,
  name: string,
  rank: number,
): Entry {
  return {
    rank,
    score,
    player: { id: playerId, name },
    matchId,
    rating: rating && presentRating(rating),
  };
}

function daysOf(board: Board, now: number): Leaderboard["days"] {
  if (!isDaily(board)) return undefined;
  const last = lastDayOf(board);
  return { first: board.first, last, final: now >= closeOfDaily(last) };
}

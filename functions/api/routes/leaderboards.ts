import { MAX_ENTRIES, PODIUM_PLACES, type BoardPlayers, type Leaderboard } from "#api";
import type { LEADERBOARD_ROUTES } from "#api/leaderboards/routes.ts";
import { problem } from "../../base/problem.ts";
import { closeOfDaily } from "../../base/time.ts";
import {
  betterOn,
  establishedOn,
  featuredBoards,
  findBoard,
  isDaily,
  lastDayOf,
  type Board,
} from "../../boards/boards.ts";
import { allPlayers, readCounts } from "../../boards/counts.ts";
import { distributionOf } from "../../boards/distribution.ts";
import { placingOf, topOf } from "../../boards/entries.ts";
import type { Services } from "../../platform/services.ts";
import type { RouteHandlers } from "../router.ts";

export const leaderboardHandlers: RouteHandlers<typeof LEADERBOARD_ROUTES> = {
  leaderboard(services, { params, query }) {
    const board = acceptBoard(params, services.now(), query.players);
    const limit = Math.min(Number(query.limit ?? MAX_ENTRIES), MAX_ENTRIES);
    if (limit < 1) throw problem("bad-query/limit", { most: MAX_ENTRIES });
    return leaderboardOf(services, board, limit);
  },

  async placing({ store, now }, { params }) {
    const placing = await placingOf(store, acceptBoard(params, now()), params.id, null);
    if (!placing) throw problem("not-on-board");
    return placing;
  },

  async findPlacing({ store, now }, { params, query, caller }) {
    const board = acceptBoard(params, now(), query.players);
    return { placing: await placingOf(store, board, params.id, await caller) };
  },

  podiums: async (services) => ({
    podiums: await Promise.all(
      featuredBoards(services.now()).map(async ({ board, ...name }) => ({
        ...name,
        top: await leaderboardOf(services, board, PODIUM_PLACES).catch(skipUnreadable(services)),
      })),
    ),
  }),

  async podiumPlacings(services, { params, caller }) {
    const viewer = await caller;
    const placings = await Promise.all(
      featuredBoards(services.now()).map(async ({ board, ...name }) => {
        const placing = await placingOf(services.store, board, params.id, viewer).catch(
          skipUnreadable(services),
        );
        return placing ? [{ ...name, placing }] : [];
      }),
    );
    return { placings: placings.flat() };
  },
};

async function leaderboardOf(
  { store, now }: Services,
  board: Board,
  limit: number,
): Promise<Leaderboard> {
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
}

/** For `catch`: one board that can't be read does not fail the others. */
function skipUnreadable({ log }: Services): (error: unknown) => undefined {
  return (error) => void log.error("A podium could not be read", error);
}

function acceptBoard(
  { game, period }: { game: string; period: string },
  now: number,
  players: BoardPlayers = "all",
): Board {
  const board = findBoard(game, period, now);
  if (!board) throw problem("no-such-board");
  return players === "established" ? establishedOn(board) : board;
}

function daysOf(board: Board, now: number): Leaderboard["days"] {
  if (!isDaily(board)) return undefined;
  const last = lastDayOf(board);
  return { first: board.first, last, final: now >= closeOfDaily(last) };
}

import { allDone } from "../base/tasks.ts";
import { playerItems, type Player } from "../players/player.ts";
import { shardOf } from "../store/shards.ts";
import type { Address, Store } from "../store/store.ts";
import { update } from "../store/update.ts";
import { betterOn, boardId, expiryOfBoard, isEstablished, viewsOf, type Board } from "./boards.ts";
import { addCounts, count } from "./counts.ts";
import { isProvisional } from "./rating.ts";
import type { Tally } from "./tallies.ts";

/** A player's score on one board. */
export interface Standing extends Tally {
  readonly playerId: string;
  readonly board: Board;
  readonly hidden: boolean;
}

export type Visibility = "shown" | "hidden" | "deleted";

/** Scores sort as text, in hundredths, either side of this. */
const ORDER_ORIGIN = 500_000_000;

export const STANDING_PREFIX = "standing#";

export const STANDINGS = playerItems<Standing>(STANDING_PREFIX);

export const rankingShard = (board: Board, shard: string): string => `${boardId(board)}#${shard}`;

export function standingAt(playerId: string, board: Board): Address<Standing> {
  return {
    ...STANDINGS.at(playerId, boardId(board)),
    attributes(standing) {
      const score = listedScore(standing);
      const shard = rankingShard(board, shardOf(playerId));
      return {
        expiresAt: expiryOfBoard(board),
        ranking: score === null ? null : { shard, order: orderOf(board, score, standing.at) },
      };
    },
  };
}

/** `null` unless the standing is on its board, or on this view of it. */
export function listedScore(standing: Standing | undefined, view?: Board): number | null {
  if (!standing || standing.hidden) return null;
  const isLeftOut =
    view && isEstablished(view) && standing.rating && isProvisional(standing.rating);
  return isLeftOut ? null : standing.score;
}

export function visibilityOf(player: Player | undefined): Visibility {
  if (!player) return "deleted";
  return player.hidden || player.unlisted ? "hidden" : "shown";
}

/** Changes a standing, and then the board's counts to match. */
export async function changeStanding(
  store: Store,
  playerId: string,
  board: Board,
  change: (standing: Standing | undefined) => Standing | undefined,
): Promise<void> {
  const { before, after } = await update(store, standingAt(playerId, board), change);
  for (const view of viewsOf(board)) {
    const [left, reached] = [listedScore(before, view), listedScore(after, view)];
    const changes = new Map<number, number>();
    if (left !== null) count(changes, left, -1);
    if (reached !== null) count(changes, reached, 1);
    await addCounts(store, view, shardOf(playerId), changes);
  }
}

/** Takes a player off these boards, or puts them back. */
export async function setStandingsVisibility(
  store: Store,
  playerId: string,
  visibility: Visibility,
  boards: readonly Board[],
): Promise<void> {
  const hidden = visibility === "hidden";
  const change = (standing: Standing | undefined): Standing | undefined => {
    if (!standing || visibility === "deleted") return undefined;
    return standing.hidden === hidden ? standing : { ...standing, hidden };
  };
  const standings = await store.getMany(boards.map((board) => standingAt(playerId, board)));
  const toChange = boards.filter((_, index) => change(standings[index]) !== standings[index]);
  await allDone(toChange.map((board) => changeStanding(store, playerId, board, change)));
}

/** Best first, and then earliest first. */
function orderOf(board: Board, score: number, at: number): string {
  const hundredths = Math.round(score * 100) * (betterOn(board) === "higher" ? -1 : 1);
  return `${ORDER_ORIGIN + hundredths}#${String(at).padStart(14, "0")}`;
}

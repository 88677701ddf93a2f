// The owner's tasks. No route leads here: they run with the owner's own credentials.
import { range } from "#rules";
import { countReports, keepSeatReports, reportAt, REPORTS } from "../account/reports.ts";
import { refuseIfHalfFilled } from "../backup/import-mark.ts";
import { isId } from "../base/ids.ts";
import { problem } from "../base/problem.ts";
import { addDays, dayOf, isoTime, type Day } from "../base/time.ts";
import { boardId, findBoard, isEstablished, viewsOf, type Board } from "../boards/boards.ts";
import { addCounts, count, readCounts } from "../boards/counts.ts";
import {
  setStandingsVisibility,
  listedScore,
  rankingShard,
  standingAt,
  STANDINGS,
  visibilityOf,
  type Standing,
} from "../boards/standings.ts";
import { matchAt } from "../matches/match.ts";
import { forgetNamesOf } from "../parties/names.ts";
import { changePauses, pausedByOwner, resumedByOwner } from "../platform/pauses.ts";
import { acceptName } from "../players/names.ts";
import {
  changePlayer,
  findPlayer,
  unlessDeleted,
  playerAt,
  PLAYER_SORT_KEY,
  type Player,
  type Tombstone,
} from "../players/player.ts";
import { folded } from "../players/words.ts";
import { figuresOn, type Figures } from "../results/figures.ts";
import { SHARDS } from "../store/shards.ts";
import { collect, type Store } from "../store/store.ts";

export { FIGURES, FIGURES_KEPT_DAYS } from "../results/figures.ts";
export type { Store };

export interface PlayerReport {
  readonly id: string;
  readonly name: string;
  readonly hidden: boolean;
  readonly createdAt: string;
}

export interface ReportedName extends PlayerReport {
  readonly reports: number;
  /** The player's own names, as they were when reported. */
  readonly reportedAs: readonly string[];
  /** The reported names that the player gave to seats. */
  readonly seatNames: readonly string[];
}

export interface Recount {
  readonly board: string;
  readonly players: number;
  /** How far the counts were out, summed over the scores. */
  readonly corrected: number;
}

export type Resumption = "was-open" | "open" | "opening";

/** Gives whether it was paused already. */
export async function pauseSite(store: Store, now = Date.now()): Promise<boolean> {
  const { before } = await changePauses(store, (pauses) => pausedByOwner(pauses, now));
  return before.current !== null;
}

export async function resumeSite(store: Store, now = Date.now()): Promise<Resumption> {
  await refuseIfHalfFilled(store);
  const { before, after } = await changePauses(store, (pauses) => resumedByOwner(pauses, now));
  if (!before.current) return "was-open";
  return after.current ? "opening" : "open";
}

/** The player with this id, or else those with this text in their name, which reads the whole table. */
export async function findPlayers(store: Store, text: string): Promise<PlayerReport[]> {
  const exact = isId(text) ? await findPlayer(store, text) : undefined;
  if (exact) return [report(exact)];

  const found: PlayerReport[] = [];
  for await (const { data } of store.scan<Player | Tombstone>(PLAYER_SORT_KEY)) {
    const player = unlessDeleted(data);
    if (player && folded(player.name).includes(folded(text))) found.push(report(player));
  }
  return found.sort((a, b) => a.createdAt.localeCompare(b.createdAt));
}

/** A hidden player plays on, but is on no board and has no name for others. */
export async function setHidden(store: Store, id: string, hidden: boolean): Promise<PlayerReport> {
  const player = await changePlayer(store, id, (current) => ({ ...current, hidden }));
  await forgetNamesOf(store, id);
  // All of them, since the owner's clock may not agree with the site's on which are current.
  const boards = (await collect(store.list(STANDINGS.of(id)))).map(({ data }) => data.board);
  await setStandingsVisibility(store, id, visibilityOf(player), boards);
  if (hidden) await store.remove(reportAt(id));
  return report(player);
}

export async function renamePlayer(store: Store, id: string, text: string): Promise<PlayerReport> {
  const name = await acceptName(text);
  const renamed = await changePlayer(store, id, (player) => ({ ...player, name }));
  await forgetNamesOf(store, id);
  await keepSeatReports(store, id);
  return report(renamed);
}

/** Most reported first, and then longest waiting. */
export async function listReports(store: Store): Promise<ReportedName[]> {
  const reports = (await collect(store.list(REPORTS))).map(({ data }) => data);
  reports.sort((a, b) => countReports(b) - countReports(a) || a.firstAt - b.firstAt);
  const players = await store.getMany(reports.map(({ playerId }) => playerAt(playerId)));
  const listed: ReportedName[] = [];
  for (const [index, waiting] of reports.entries()) {
    const player = unlessDeleted(players[index]);
    if (!player) continue;
    const { names = [], seat } = waiting;
    const taken = seat && (await store.get(matchAt(seat.matchId)))?.data.seats[seat.seat];
    const seatNames = new Set(taken?.kind === "human" && taken.name ? [taken.name] : []);
    for (const { text, isSeat } of names) if (isSeat) seatNames.add(text);
    listed.push({
      ...report(player),
      reports: countReports(waiting),
      reportedAs: names.filter(({ isSeat }) => !isSeat).map(({ text }) => text),
      seatNames: [...seatNames],
    });
  }
  return listed;
}

/** False if there was none. */
export async function dismissReport(store: Store, id: string): Promise<boolean> {
  const found = isId(id) && (await store.get(reportAt(id)));
  return !!found && store.remove(reportAt(id));
}

/** Today's first. */
export function dailyFigures(
  store: Store,
  days: number,
  now = Date.now(),
): Promise<(Figures & { day: Day })[]> {
  return Promise.all(
    range(days).map(async (ago) => {
      const day = addDays(dayOf(now), -ago);
      return { day, ...(await figuresOn(store, day)) };
    }),
  );
}

/** Makes a board's counts agree with its standings. A result recorded meanwhile may need another. */
export async function recount(
  store: Store,
  game: string,
  period: string,
  now = Date.now(),
): Promise<Recount> {
  const board = findBoard(game, period, now);
  if (!board) throw problem("no-such-board/admin");
  let players = 0;
  let corrected = 0;
  for (const [view, shard] of viewsOf(board).flatMap((each) =>
    SHARDS.map((part) => [each, part] as const),
  )) {
    const scores = await scoresOn(store, view, shard);
    const errors = new Map<number, number>();
    for (const score of scores) count(errors, score, 1);
    for (const [score, counted] of await readCounts(store, view, [shard]))
      count(errors, score, -counted);
    await addCounts(store, view, shard, errors);

    if (!isEstablished(view)) players += scores.length;
    for (const error of errors.values()) corrected += Math.abs(error);
  }
  return { board: boardId(board), players, corrected };
}

/** The index says who is on a board, but it can be stale, so the standings say with what. */
async function scoresOn(store: Store, board: Board, shard: string): Promise<number[]> {
  const ids = new Set<string>();
  for await (const { data } of store.ranked<Standing>(rankingShard(board, shard)))
    ids.add(data.playerId);
  const standings = await store.getMany([...ids].map((id) => standingAt(id, board)));
  return standings.flatMap((standing) => listedScore(standing, board) ?? []);
}

function report({ id, name, hidden, createdAt }: Player): PlayerReport {
  return { id, name, hidden, createdAt: isoTime(createdAt) };
}

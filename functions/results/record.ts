import { allDone } from "../base/tasks.ts";
import { currentBoards } from "../boards/boards.ts";
import { setStandingsVisibility, visibilityOf } from "../boards/standings.ts";
import { matchAt, playersIn, type StoredMatch } from "../matches/match.ts";
import { moveToHistory } from "../matches/pointers.ts";
import { streakDayOf } from "../matches/policy.ts";
import { noteProgress } from "../matches/progress-notes.ts";
import type { Services } from "../platform/services.ts";
import { findPlayer, markDeleted, playerAt } from "../players/player.ts";
import { update } from "../store/update.ts";
import { addToCareer } from "./career.ts";
import { logDailies } from "./daily-log.ts";
import { countGame } from "./figures.ts";
import { addToStandings } from "./standings.ts";
import { addToStreak } from "./streak.ts";

/**
 * Records a finished match for each of its players, and then clears its due time. Every write is
 * idempotent, so whoever next finds the match due can do it all again.
 */
export async function recordResult(services: Services, match: StoredMatch): Promise<void> {
  await noteProgress(services, match);
  const players = playersIn(match);
  const exists = await allDone(players.map((id) => recordFor(services, match, id)));
  const remaining = players.filter((_, index) => exists[index]);
  const { before, after } = await update(services.store, matchAt(match.id), (current) =>
    current && current.dueAt !== null
      ? { ...current, dueAt: null, isInCareers: true as const }
      : current,
  );
  // Of all who record a result, only one clears its due time.
  if (before !== after) await countGame(services, match, remaining);
}

/** False if the player has been deleted. */
export async function recordFor(
  { store, now }: Services,
  match: StoredMatch,
  playerId: string,
): Promise<boolean> {
  const before = visibilityOf(await findPlayer(store, playerId));
  if (before !== "deleted") {
    const streakDay = streakDayOf(match);
    await allDone([
      addToStandings(store, match, playerId, before === "hidden"),
      addToCareer(store, match, playerId),
      logDailies(store, playerId, [match]),
      moveToHistory(store, match, playerId),
      streakDay && addToStreak(store, playerId, streakDay),
    ]);
  }

  // The player may have been hidden or deleted while those writes were on their way.
  const after = visibilityOf(await findPlayer(store, playerId));
  // A player whom a backup missed has no item, and a tombstone would delete them from later ones.
  if (after === "deleted" && (await store.get(playerAt(playerId))))
    await markDeleted(store, playerId, now());
  if (after === "deleted" || after !== before)
    await setStandingsVisibility(store, playerId, after, currentBoards(now()));
  return after !== "deleted";
}

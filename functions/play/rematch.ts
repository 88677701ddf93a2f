import { GAMES, rotated } from "#rules";
import { randomId } from "../base/ids.ts";
import { problem } from "../base/problem.ts";
import {
  isMultiDevice,
  isOver,
  isRanked,
  playerIn,
  playersIn,
  seatsOf,
  type StoredMatch,
  type StoredSeat,
} from "../matches/match.ts";
import { policyOf } from "../matches/policy.ts";
import { seriesOf } from "../matches/series.ts";
import type { Services } from "../platform/services.ts";
import { playerAt, unlessDeleted } from "../players/player.ts";
import type { Store } from "../store/store.ts";
import { changeMatch, getMatch, readMatch } from "./access.ts";
import { hostMatch } from "./create.ts";
import { joinMatch } from "./join.ts";
import { partyOf } from "./names.ts";

/** Bounds the reads of one request. A longer series branches there. */
const MOST_REMATCHES_FOLLOWED = 50;

/** The old match holds the new one's id, so that two players who ask at once get the same. */
export async function rematch(
  services: Services,
  id: string,
  playerId: string,
): Promise<StoredMatch> {
  const newId = randomId();
  const latest = await latestInSeries(services, await getMatch(services, id));
  const deleted = await deletedAmong(services.store, playersIn(latest), playerId);
  const stays = latest.seats.map((seat) => !deleted.includes(playerIn(seat) ?? ""));
  const staying = <T>(bySeat: readonly T[]): T[] => bySeat.filter((_, seat) => stays[seat]);
  const old = await changeMatch(services, latest.id, async (match) => {
    const [askedBy] = seatsOf(match, playerId);
    if (askedBy === undefined) throw problem("not-your-match");
    if (!isOver(match) || match.startedAt === null) throw problem("match-not-over/rematch");
    if (!policyOf(match).allowsRematch) throw problem("daily-once");

    if (deleted.length > 0 && playersIn(match).length - deleted.length < 2)
      throw problem("opponent-deleted");
    const offered = await rematchOf(services, match);
    const isStillOpen = match.rematch && !(offered && isOver(offered));
    return isStillOpen ? match : { ...match, rematch: { id: newId, askedBy } };
  });

  const { game, options, snapshot } = old.play;
  // Only the standard options are ranked, and there the player's ranked slot says who starts.
  const mayBeRanked = isRanked(old) || old.unrankedBecause === "ranked-game-open";
  const staysRanked = mayBeRanked && !isMultiDevice(old);
  const { games, wins } = seriesOf(old);
  const lobby = await hostMatch(services, {
    id: old.rematch?.id ?? newId,
    origin: "rematch",
    hostId: playerId,
    game,
    options: staysRanked ? options : (GAMES[game].rematchOptions?.(snapshot) ?? options),
    // Everyone moves up a seat, which passes on the first move.
    seats: rotated(staying(old.seats)).map((seat): StoredSeat =>
      seat.kind === "human" && seat.playerId !== playerId
        ? { kind: "open", keptFor: seat.playerId, name: seat.name }
        : seat,
    ),
    practice: old.practice,
    secondsPerStep: old.secondsPerStep,
    metAt: partyOf(old),
    ...(!staysRanked && { follows: old.id }),
    ...(isMultiDevice(old) && { earlier: { games, wins: rotated(staying(wins)) } }),
  });
  return lobby.hostId === playerId ? lobby : joinMatch(services, lobby.id, playerId);
}

async function deletedAmong(
  store: Store,
  ids: readonly string[],
  askerId: string,
): Promise<string[]> {
  const others = ids.filter((id) => id !== askerId);
  const players = await store.getMany(others.map(playerAt));
  return others.filter((_, index) => !unlessDeleted(players[index]));
}

/** The latest rematch that was asked for, if it has been made. */
export async function rematchOf(
  services: Services,
  { rematch: asked }: StoredMatch,
): Promise<StoredMatch | undefined> {
  return asked && (await readMatch(services, asked.id))?.data;
}

/** Asking from an earlier game carries on from the last that the same people played. */
async function latestInSeries(services: Services, first: StoredMatch): Promise<StoredMatch> {
  let match = first;
  for (let count = 0; count < MOST_REMATCHES_FOLLOWED && isMultiDevice(match); count++) {
    const next = await rematchOf(services, match);
    if (!next || !isOver(next) || next.startedAt === null) break;
    if (playersIn(next).length !== playersIn(match).length) break;
    match = next;
  }
  return match;
}

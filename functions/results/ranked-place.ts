// Where results add up, a player who could choose which game to finish could choose their score.
// So each has one place for a ranked game, which a match holds until it is over.
import type { Opponent } from "#api";
import { seatsToMove, startMatch, unwrap, type GameId } from "#rules";
import { SECOND } from "../base/time.ts";
import {
  isOver,
  isPlaying,
  isSeated,
  isWaiting,
  opponentIn,
  seatsOf,
  type StoredMatch,
} from "../matches/match.ts";
import { oldestOpen } from "../matches/pointers.ts";
import { isAveraged, isRated } from "../matches/policy.ts";
import { partitionOf } from "../players/player.ts";
import type { Services } from "../platform/services.ts";
import type { Address, KeyRange } from "../store/store.ts";
import { boardsFor } from "./eligibility.ts";

export interface RankedPlace {
  readonly matchId: string;
  readonly takenAt: number;
  /** Its match began before there were places, so others like it may be open too. */
  readonly isInherited?: boolean;
  readonly starts?: Starts;
}

/** Odd numbers: below zero the player is owed the first move, and above it they owe it. */
export interface Starts {
  /** Apart, or a player could take their second moves against the weakest bot. */
  readonly against: Readonly<Partial<Record<Opponent, number>>>;
  /** For an opponent whom they have yet to meet. */
  readonly otherwise: number;
}

/** Reads a match as it now stands, with any passed deadline applied. */
export type MatchReader = (id: string) => Promise<StoredMatch | undefined>;

/** A place is taken just before its match is stored. No request lasts this long. */
const TIME_TO_STORE = 30 * SECOND;

export const placesOf = (playerId: string): KeyRange<RankedPlace> => ({
  pk: partitionOf(playerId),
  prefix: "ranked#",
});

export function placeAt(playerId: string, game: GameId): Address<RankedPlace> {
  const { pk, prefix } = placesOf(playerId);
  return { pk, sk: prefix + game };
}

export function needsPlace(match: StoredMatch): boolean {
  return isRated(match) || isAveraged(match);
}

/** A player's place while some match holds it, and otherwise `null` with the starts so far. */
export async function inspectPlace(
  { store, now }: Services,
  read: MatchReader,
  playerId: string,
  game: GameId,
  place: RankedPlace | undefined,
): Promise<{ held: RankedPlace | null; starts: Starts | undefined }> {
  const match = place && (await read(place.matchId));
  const isOwn = match && needsPlace(match) && isSeated(match, playerId);
  const isOnItsWay = place && (!match || isWaiting(match)) && place.takenAt + TIME_TO_STORE > now();
  if (place && (isOnItsWay || (isOwn && isPlaying(match))))
    return { held: place, starts: place.starts };

  const starts = isOwn && place.starts ? startsAfter(place.starts, match, playerId) : place?.starts;
  if (place && !place.isInherited) return { held: null, starts };
  for (const open of await oldestOpen(store, playerId)) {
    const current = open.play.game === game && needsPlace(open) && (await read(open.id));
    if (current && isPlaying(current))
      return { held: { matchId: open.id, takenAt: now(), isInherited: true }, starts };
  }
  return { held: null, starts };
}

export function leadOf({ against, otherwise }: Starts, opponent: Opponent): number {
  return against[opponent] ?? otherwise;
}

export function movesFirst(match: StoredMatch, playerId: string): boolean {
  const [first] = seatsToMove(unwrap(startMatch(match.play)));
  return seatsOf(match, playerId).some((seat) => seat === first);
}

/** A game that did not count leaves them as they were. */
function startsAfter(starts: Starts, match: StoredMatch, playerId: string): Starts {
  if (!isOver(match) || !isRated(match) || boardsFor(match).length === 0) return starts;
  const opponent = opponentIn(match);
  const step = movesFirst(match, playerId) ? 1 : -1;
  return {
    against: { ...starts.against, [opponent]: leadOf(starts, opponent) + 2 * step },
    otherwise: step,
  };
}

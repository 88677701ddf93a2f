// Where results add up, a player who could choose which game to finish could choose their score.
// So each has one slot for a ranked game, which a match holds until it is over.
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
import type { Services } from "../platform/services.ts";
import { playerItems } from "../players/player.ts";
import { boardsFor } from "./eligibility.ts";

export interface RankedSlot {
  readonly matchId: string;
  readonly takenAt: number;
  /** Its match began before there were slots, so others like it may be open too. */
  readonly isInherited?: boolean;
  readonly starts?: FirstMoveBalance;
}

/** Odd numbers. Below zero the player should move first next time, and above it second. */
export interface FirstMoveBalance {
  /** One for each opponent, or a player could take their second moves against the weakest bot. */
  readonly against: Readonly<Partial<Record<Opponent, number>>>;
  /** For an opponent whom they have yet to meet. */
  readonly otherwise: number;
}

/** Reads a match as it now stands, with any passed deadline applied. */
export type MatchReader = (id: string) => Promise<StoredMatch | undefined>;

/** A slot is taken just before its match is stored. No request lasts this long. */
const TIME_TO_STORE = 30 * SECOND;

/** By game. */
export const RANKED_SLOTS = playerItems<RankedSlot>("ranked#");

export function needsSlot(match: StoredMatch): boolean {
  return isRated(match) || isAveraged(match);
}

/** `held` is the player's slot while some match holds it. `starts` is up to date in either case. */
export async function inspectSlot(
  { store, now }: Services,
  read: MatchReader,
  playerId: string,
  game: GameId,
  slot: RankedSlot | undefined,
): Promise<{ held: RankedSlot | null; starts: FirstMoveBalance | undefined }> {
  const match = slot && (await read(slot.matchId));
  const isOwn = match && needsSlot(match) && isSeated(match, playerId);
  const isAboutToStart =
    slot && (!match || isWaiting(match)) && slot.takenAt + TIME_TO_STORE > now();
  if (slot && (isAboutToStart || (isOwn && isPlaying(match))))
    return { held: slot, starts: slot.starts };

  const starts = isOwn && slot.starts ? startsAfter(slot.starts, match, playerId) : slot?.starts;
  if (slot && !slot.isInherited) return { held: null, starts };
  for (const open of await oldestOpen(store, playerId)) {
    const current = open.play.game === game && needsSlot(open) && (await read(open.id));
    if (current && isPlaying(current))
      return { held: { matchId: open.id, takenAt: now(), isInherited: true }, starts };
  }
  return { held: null, starts };
}

export function balanceAgainst(
  { against, otherwise }: FirstMoveBalance,
  opponent: Opponent,
): number {
  return against[opponent] ?? otherwise;
}

export function movesFirst(match: StoredMatch, playerId: string): boolean {
  const [first] = seatsToMove(unwrap(startMatch(match.play)));
  return seatsOf(match, playerId).some((seat) => seat === first);
}

/** A game that did not count leaves them as they were. */
function startsAfter(
  starts: FirstMoveBalance,
  match: StoredMatch,
  playerId: string,
): FirstMoveBalance {
  if (!isOver(match) || !isRated(match) || boardsFor(match).length === 0) return starts;
  const opponent = opponentIn(match);
  const step = movesFirst(match, playerId) ? 1 : -1;
  return {
    against: { ...starts.against, [opponent]: balanceAgainst(starts, opponent) + 2 * step },
    otherwise: step,
  };
}

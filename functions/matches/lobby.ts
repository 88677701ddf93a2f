// Making a match and filling its seats. Asking twice for any of these changes nothing more.
import { randomBytes } from "node:crypto";
import { SEED_BYTES, startMatch, type BotLevel, type Deal, type GameId, type Seat } from "#rules";
import { accept, problem } from "../base/problem.ts";
import { DAY } from "../base/time.ts";
import { mayCallOff } from "./call-off.ts";
import {
  holderOf,
  invitedTo,
  isOver,
  isSeated,
  isWaiting,
  playersIn,
  type StoredMatch,
  type StoredSeat,
} from "./match.ts";
import { isSearching, policyOf } from "./policy.ts";
import { calledOff, cancelled, resignPlayers } from "./progress.ts";
import { withoutReactionsOf } from "./reactions.ts";

const LOBBY_LIFE = DAY;
const OPEN: StoredSeat = { kind: "open" };

export interface Plan
  extends
    Pick<StoredMatch, "id" | "origin" | "hostId" | "seats">,
    Partial<Pick<StoredMatch, "practice" | "secondsPerStep" | "daily">>,
    Pick<StoredMatch, "follows" | "earlier" | "metAt"> {
  readonly game: GameId;
  readonly options?: object | undefined;
  readonly seed?: string;
  readonly deal?: Deal;
}

export function newSeed(): string {
  return randomBytes(SEED_BYTES).toString("hex");
}

/** A match that has yet to start. The rules check its options and its seating. */
export function newMatch(
  { game, options, seed = newSeed(), deal, ...plan }: Plan,
  now: number,
): StoredMatch {
  return {
    ...plan,
    version: 0,
    practice: plan.practice ?? false,
    secondsPerStep: plan.secondsPerStep ?? null,
    unrankedBecause: policyOf(plan).unrankedBecause,
    createdAt: now,
    startedAt: null,
    endedAt: null,
    deadline: now + LOBBY_LIFE,
    dueAt: null,
    play: accept(startMatch({ game, options, seed, deal, seatCount: plan.seats.length })),
  };
}

/** Seats a player in the seats that are kept for them, or else in the first free one. */
export function joined(match: StoredMatch, playerId: string): StoredMatch {
  if (isSeated(match, playerId)) return match;
  if (isOver(match)) throw problem("match-over");

  const isKept = (seat: StoredSeat): boolean => seat.kind === "open" && seat.keptFor === playerId;
  const firstFree = match.seats.findIndex((seat) => seat.kind === "open" && !seat.keptFor);
  if (firstFree < 0 && !match.seats.some(isKept)) throw problem("match-full");
  const seats = match.seats.map((seat, index): StoredSeat =>
    seat.kind === "open" && (index === firstFree || isKept(seat))
      ? { kind: "human", playerId, name: seat.name }
      : seat,
  );
  return { ...match, seats };
}

export function cancelledByHost(match: StoredMatch, playerId: string, now: number): StoredMatch {
  // A search has no host but in name, so either of a pair may end it.
  if (!(isSearching(match) && isSeated(match, playerId))) checkHost(match, playerId);
  if (match.play.result?.reason === "cancelled") return match;
  checkWaiting(match);
  return cancelled(match, now);
}

export function withoutOpenSeats(match: StoredMatch, playerId: string): StoredMatch {
  checkHost(match, playerId);
  if (match.startedAt !== null) return match;
  checkWaiting(match);
  return withoutSeats(match, ({ kind }) => kind === "open");
}

/** A host or a searcher who leaves cancels the game. A guest frees their seat, or declines an offer. */
export function leftBy(match: StoredMatch, playerId: string, now: number): StoredMatch {
  const isTheirs = (seat: StoredSeat): boolean => holderOf(seat) === playerId;
  const seat = match.seats.findIndex(isTheirs);
  if (seat < 0 || match.play.result?.reason === "cancelled") return match;
  if (mayCallOff(match, playerId, now)) return calledOff(match, now);
  checkWaiting(match);
  if (match.hostId === playerId || isSearching(match)) return cancelled(match, now);
  if (policyOf(match).lobby !== "offer")
    return { ...match, seats: match.seats.map((each) => (isTheirs(each) ? OPEN : each)) };

  const others = playersIn(match).length + invitedTo(match).length - 1;
  return others < 2
    ? cancelled({ ...match, declinedBy: seat }, now)
    : withoutSeats(match, isTheirs);
}

export function withBot(
  match: StoredMatch,
  playerId: string,
  seat: Seat,
  level: BotLevel,
): StoredMatch {
  checkHost(match, playerId);
  const current = match.seats[seat];
  if (!current) throw problem("no-such-seat", { seat });
  if (current.kind === "bot" && current.level === level) return match;
  checkWaiting(match);
  if (current.kind !== "open") throw problem("seat-taken");
  const { earlier, seats } = match;
  return {
    ...match,
    seats: seats.with(seat, { kind: "bot", level }),
    ...(earlier && { earlier: { ...earlier, wins: earlier.wins.with(seat, 0) } }),
  };
}

/** For a deleted player: they leave the match, and the names that they gave are wiped. */
export async function withoutPlayer(
  match: StoredMatch,
  playerId: string,
  now: number,
): Promise<StoredMatch> {
  const isTheirs = (seat: StoredSeat): boolean => holderOf(seat) === playerId;
  const hasNames = match.seats.some((seat) => isTheirs(seat) && "name" in seat);
  const seats = match.seats.map((seat) =>
    isTheirs(seat) && seat.kind !== "bot" ? { ...seat, name: undefined } : seat,
  );
  const nameless = withoutReactionsOf(hasNames ? { ...match, seats } : match, playerId);
  return isWaiting(match)
    ? leftBy(nameless, playerId, now)
    : resignPlayers(nameless, [playerId], now);
}

function withoutSeats(match: StoredMatch, goes: (seat: StoredSeat) => boolean): StoredMatch {
  const { earlier, play } = match;
  const stays = match.seats.map((seat) => !goes(seat));
  const kept = <T>(bySeat: readonly T[]): T[] => bySeat.filter((_, seat) => stays[seat]);
  const seats = kept(match.seats);
  return {
    ...match,
    seats,
    play: accept(startMatch({ ...play, seatCount: seats.length })),
    ...(earlier && { earlier: { ...earlier, wins: kept(earlier.wins) } }),
  };
}

function checkHost({ hostId }: StoredMatch, playerId: string): void {
  if (hostId !== playerId) throw problem("not-host");
}

function checkWaiting(match: StoredMatch): void {
  if (isOver(match)) throw problem("match-over");
  if (!isWaiting(match)) throw problem("match-started");
}

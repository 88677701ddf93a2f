import type { Match, MatchSeat, MatchSummary } from "#api";
import { explainUnranked, isUnrankedReason } from "#api/matches/unranked.ts";
import {
  botName,
  commitmentOf,
  makeRecord,
  matchView,
  seatsToMove,
  type MatchRecord,
  type Seat,
} from "#rules";
import { problem } from "../base/problem.ts";
import { isoTime } from "../base/time.ts";
import { nameOfBoard } from "../boards/boards.ts";
import { mayCallOff } from "../matches/call-off.ts";
import { clockStart, heldFor } from "../matches/clock.ts";
import {
  isMultiDevice,
  isOver,
  isRanked,
  isSeated,
  isSeatedOrInvited,
  isWaiting,
  playerIn,
  seatsOf,
  statusOf,
  watchPassOf,
  type StoredMatch,
  type StoredSeat,
} from "../matches/match.ts";
import { isSearching, offersHints } from "../matches/policy.ts";
import { seriesOf } from "../matches/series.ts";
import type { Services } from "../platform/services.ts";
import type { Names, Player } from "../players/player.ts";
import { boardsFor } from "../results/eligibility.ts";
import { namesIn } from "./names.ts";
import { rematchOf } from "./rematch.ts";

export function checkSeat(match: StoredMatch, viewer: Player | null, seat: Seat): void {
  if (!seatsOf(match, viewer?.id).includes(seat)) throw problem("not-your-seat");
}

/** What one seat or a spectator may see. Nothing else of a stored match leaves the server. */
export async function presentMatch(
  services: Services,
  match: StoredMatch,
  viewer: Player | null,
  asked?: Seat,
): Promise<Match> {
  if (asked !== undefined) checkSeat(match, viewer, asked);
  const { store, now } = services;
  const [namesFor, rematch] = await Promise.all([
    namesIn(store, [match], viewer),
    rematchOf(services, match),
  ]);
  const { play, version, practice, secondsPerStep, unrankedBecause, startedAt } = match;
  const mine = seatsOf(match, viewer?.id);
  const toMove = startedAt === null ? [] : seatsToMove(play);
  const seat = asked ?? mine.find((own) => toMove.includes(own)) ?? mine[0] ?? null;
  return {
    ...presentSummary(match, namesFor(match), viewer),
    options: play.options,
    version,
    commitment: commitmentOf(play.seed),
    seat,
    view: startedAt === null ? null : matchView(play, seat),
    practice,
    toBeat: match.toBeat,
    secondsPerStep,
    hints: seat !== null && offersHints(match),
    unrankedBecause: explainUnranked(unrankedBecause),
    ...(isUnrankedReason(unrankedBecause) && { unrankedReason: unrankedBecause }),
    boards: boardsFor(match).flatMap((board) => nameOfBoard(board, now()) ?? []),
    isHost: match.hostId === viewer?.id,
    mayCallOff: mayCallOff(match, viewer?.id, now()) || undefined,
    ...presentRematch(match, rematch, seat === null ? undefined : viewer?.id),
    follows: isSeatedOrInvited(match, viewer?.id) ? match.follows : undefined,
    declinedBy: match.declinedBy,
    series: match.earlier && seriesOf(match),
    reactions: match.reactions?.latest.map(({ number, seat: by, reaction }) => ({
      number,
      seat: by,
      reaction,
    })),
    watchPass: seat !== null && isMultiDevice(match) ? watchPassOf(match) : undefined,
  };
}

/** The API shows a rematch twice: `sequel` is its state, and `rematch` is for those still in it. */
function presentRematch(
  match: StoredMatch,
  rematch: StoredMatch | undefined,
  playerId: string | undefined,
): Pick<Match, "rematch" | "sequel"> {
  // A board makes a ranked match's id public, but not the ids of the games that followed it.
  const isTold = playerId !== undefined || (!isRanked(match) && rematch?.startedAt !== null);
  if (!rematch || !isTold) return { rematch: null };
  const hasSeat = isSeatedOrInvited(rematch, playerId);
  const state = stateOfRematch(rematch, hasSeat);
  const isIn = hasSeat && (state === "offered" || state === "playing");
  return { rematch: (isIn && match.rematch) || null, sequel: { id: rematch.id, state } };
}

function stateOfRematch(
  rematch: StoredMatch,
  hasSeat: boolean,
): NonNullable<Match["sequel"]>["state"] {
  // One of three may decline, and leave it to the other two.
  if (isWaiting(rematch)) return hasSeat ? "offered" : "declined";
  if (!isOver(rematch)) return "playing";
  if (rematch.startedAt !== null) return "played";
  return rematch.declinedBy === undefined ? "withdrawn" : "declined";
}

export function presentSummary(
  match: StoredMatch,
  names: Names,
  viewer: Player | null,
): MatchSummary {
  const { id, origin, daily, play } = match;
  return {
    id,
    game: match.play.game,
    origin,
    createdAt: isoTime(match.createdAt),
    ranked: isRanked(match),
    seats: match.seats.map((seat, index) => ({
      ...presentSeat(seat, names),
      mine: viewer !== null && playerIn(seat) === viewer.id,
      left: play.snapshot.departed.find((departure) => departure.seat === index)?.why,
      keptFor:
        seat.kind === "open" && seat.keptFor
          ? { name: nameOf(seat.keptFor, seat.name, names), mine: seat.keptFor === viewer?.id }
          : undefined,
    })),
    status: presentStatus(match),
    daily,
    // Each is an invitation, so a spectator is not told.
    ...(isSeated(match, viewer?.id) && {
      challengeId: match.challengeId,
      partyId: match.partyId,
    }),
  };
}

function presentStatus(match: StoredMatch): MatchSummary["status"] {
  const status = statusOf(match);
  const deadline = isoTime(match.deadline);
  if (isSearching(match)) return presentSearch(match);
  if (status.phase === "waiting") return { ...status, expiresAt: deadline };
  if (status.phase !== "playing" || match.secondsPerStep === null) return status;
  const held = heldFor(match);
  const clockStartsAt = isoTime(clockStart(match));
  return { ...status, deadline, clockStartsAt, ...(held.length > 0 && { heldFor: held }) };
}

/** Until it has found an opponent, a search lasts as long as its player goes on asking. */
function presentSearch(match: StoredMatch): MatchSummary["status"] {
  const { answerBy, unready = [] } = match;
  if (answerBy === undefined) return { phase: "waiting" };
  const seats = unready.flatMap((id) => seatsOf(match, id));
  return { phase: "waiting", expiresAt: isoTime(answerBy), heldFor: seats };
}

/** `undefined` until the match is over, since a record shows the seed. */
export function presentRecord(
  { play, seats, daily, toBeat, endedAt }: StoredMatch,
  names: Names,
): MatchRecord | undefined {
  if (endedAt === null || !play.result) return undefined;
  return {
    ...makeRecord(
      play,
      play.result,
      seats.map((seat) => presentSeat(seat, names)),
    ),
    daily,
    toBeat,
  };
}

function presentSeat(seat: StoredSeat, names: Names): Omit<MatchSeat, "mine"> {
  switch (seat.kind) {
    case "open":
      return { kind: "open", name: null };
    case "bot":
      return {
        kind: "bot",
        name: botName(seat.level),
        level: seat.level,
      };
    case "human":
      return { kind: "human", name: nameOf(seat.playerId, seat.name, names) };
  }
}

function nameOf(playerId: string, seatName: string | undefined, names: Names): string | null {
  const playerName = names.get(playerId);
  return playerName === undefined ? null : (seatName ?? playerName);
}

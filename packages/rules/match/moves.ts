import { hasDeparted } from "../departures.ts";
import type { AnyMove, Departures, Seat, WordList } from "../game.ts";
import { parse } from "../parse.ts";
import type { Random } from "../random.ts";
import { GAMES } from "../registry.ts";
import { ok, unwrap, type Result } from "../result.ts";
import { lotRandom } from "./deal.ts";
import {
  lotOf,
  matchStatus,
  outcomeOf,
  seatsToMove,
  type LoggedMove,
  type MatchState,
} from "./match.ts";
import { conflict, refuse } from "./refusals.ts";
import { moveRandom } from "./seed.ts";

export const MOVE_ID = /^[A-Za-z0-9_-]{8,36}$/;
export const RESIGN: AnyMove = { type: "resign" };
export const TIMEOUT: AnyMove = { type: "timeout" };
export const CLOSE: AnyMove = { type: "close" };

const SERVER_MARK = "~";

/** A move as a player sends it: nothing in it is trusted yet. */
export interface MoveAttempt {
  readonly id: string;
  readonly seat: Seat;
  readonly step: number;
  readonly move: unknown;
}

/** A game's own move, or a resignation. No player can send a time-out or a closing. */
export function parseMove({ game }: Pick<MatchState, "game">, move: unknown): Result<AnyMove> {
  return hasType(move, RESIGN.type) ? ok(RESIGN) : parse(GAMES[game].move, move, "bad-move");
}

export function hasType(move: unknown, type: string): boolean {
  return typeof move === "object" && move !== null && "type" in move && move.type === type;
}

/** Plays a player's move. A repeat gives back the very same match. */
export function playMove(
  match: MatchState,
  { id, seat, step, move }: MoveAttempt,
  words?: WordList,
): Result<MatchState> {
  if (!MOVE_ID.test(id)) return refuse("bad-move-id");
  const parsed = parseMove(match, move);
  if (!parsed.ok) return parsed;

  const earlier = match.log.find((logged) => logged.id === id);
  if (earlier) {
    return earlier.seat === seat && JSON.stringify(earlier.move) === JSON.stringify(parsed.value)
      ? ok(match)
      : conflict("move-id-used");
  }

  const status = matchStatus(match);
  if (status.phase === "playing" && parsed.value !== RESIGN && step !== status.step)
    return conflict("old-step");
  return appendMove(match, { id, seat, move: parsed.value }, words);
}

/** `playMove` for a referee: it first loads the word list, if this move needs one. */
export async function refereeMove(
  match: MatchState,
  attempt: MoveAttempt,
): Promise<Result<MatchState>> {
  const move = parseMove(match, attempt.move);
  if (!move.ok) return move;
  return playMove(match, attempt, await GAMES[match.game].wordsFor?.(match.options, move.value));
}

/** Plays a move that the server makes: a bot's, a time-out, or an absent player's resignation. */
export function playServerMove(match: MatchState, seat: Seat, move: AnyMove): MatchState {
  return unwrap(appendMove(match, { id: serverMoveId(match), seat, move }));
}

/** Runs out the clock of every seat that is to move. */
export function timeOut(match: MatchState): MatchState {
  return seatsToMove(match).reduce((next, seat) => playServerMove(next, seat, TIMEOUT), match);
}

/** Stops the match where it stands. The move is logged under the first seat that is to move. */
export function closeMatch(match: MatchState): MatchState {
  const [seat] = seatsToMove(match);
  return seat === undefined ? match : playServerMove(match, seat, CLOSE);
}

/** Whether this is a move of the game itself, and no resignation, time-out or closing. */
export function isGameMove({ type }: AnyMove): boolean {
  return ![RESIGN, TIMEOUT, CLOSE].some((move) => move.type === type);
}

/** Borrowing the last player's id keeps the server from choosing its own dice. */
export function serverMoveId({ log }: MatchState): string {
  return SERVER_MARK + (log.findLast((logged) => !isServerMove(logged))?.id ?? "");
}

export function isServerMove({ id }: Pick<LoggedMove, "id">): boolean {
  return id.startsWith(SERVER_MARK);
}

/** Adds a parsed move to the log, if its seat may make it. */
export function appendMove(
  match: MatchState,
  logged: LoggedMove,
  words?: WordList,
): Result<MatchState> {
  if (match.result) return conflict("match-over");
  const random = match.deal
    ? lotRandom(match.seed, match.deal, lotOf(match))
    : moveRandom(match.seed, match.log.length + 1, logged.id);
  const next = nextSnapshot(match, logged, random, words);
  if (!next.ok) return next;
  // A bystander who leaves changes nothing for the mover, whose move may be on its way.
  const isBystander = !seatsToMove(match).includes(logged.seat);
  return ok({
    ...match,
    ...(isBystander && { bystandersGone: (match.bystandersGone ?? 0) + 1 }),
    log: [...match.log, logged],
    snapshot: next.value,
    result: outcomeOf(GAMES[match.game].status(next.value)),
  });
}

export function nextSnapshot(
  match: MatchState,
  { seat, move }: LoggedMove,
  random: Random,
  words?: WordList,
): Result<Departures> {
  const { snapshot } = match;
  const game = GAMES[match.game];

  if (!Number.isInteger(seat) || seat < 0 || seat >= match.seatCount) {
    return refuse("no-such-seat", { seat });
  }
  if (hasDeparted(snapshot, seat)) return conflict("seat-left");
  if (move.type === RESIGN.type) return ok(game.forfeit(snapshot, seat, "resign", random));
  if (!seatsToMove(match).includes(seat)) return conflict("not-your-move");
  if (move.type === TIMEOUT.type) return ok(game.forfeit(snapshot, seat, "timeout", random));
  if (move.type === CLOSE.type) return ok(game.close(snapshot));
  return game.play(snapshot, seat, move, random, words);
}

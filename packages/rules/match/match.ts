import type { AnyMove, Departures, Outcome, Seat, Status } from "../game.ts";
import { parse } from "../parse.ts";
import { GAMES } from "../registry.ts";
import { ok, refuse, unwrap, type Result } from "../result.ts";
import { GAME_TITLES, type GameId } from "../titles.ts";
import { moveRandom } from "./seed.ts";

/** Changes whenever an old log would replay differently. */
export const RULES_VERSION = "1";

export interface LoggedMove {
  readonly id: string;
  readonly seat: Seat;
  readonly move: AnyMove;
}

/** A match as its referee holds it, seed and secrets included. Plain JSON. */
export interface MatchState {
  readonly game: GameId;
  readonly rulesVersion: string;
  readonly options: object;
  readonly seatCount: number;
  readonly seed: string;
  readonly log: readonly LoggedMove[];
  readonly snapshot: Departures;
  /** Kept, not derived, so that a later change of rules can't alter a finished match. */
  readonly result: Outcome | null;
}

export type MatchStatus =
  | { readonly phase: "playing"; readonly toMove: readonly Seat[]; readonly step: number }
  | ({ readonly phase: "over" } & Outcome);

export interface MatchSetup {
  readonly game: GameId;
  readonly options?: unknown;
  readonly seatCount: number;
  /** 32 random bytes, in hex. */
  readonly seed: string;
}

export function parseOptions(game: GameId, options: unknown = {}): Result<object> {
  return parse(GAMES[game].options, options, "bad-option");
}

export function hasDefaultOptions(game: GameId, options: object): boolean {
  return JSON.stringify(options) === JSON.stringify(unwrap(parseOptions(game)));
}

export function checkSeating(game: GameId, seatCount: number): Result<number> {
  const { min, max } = GAMES[game].seats;
  if (Number.isInteger(seatCount) && seatCount >= min && seatCount <= max) return ok(seatCount);
  const allowed = min === max ? `exactly ${min}` : `${min} to ${max}`;
  return refuse("bad-seating", `${GAME_TITLES[game]} is for ${allowed} players.`);
}

export function startMatch({ game, options, seatCount, seed }: MatchSetup): Result<MatchState> {
  const parsed = parseOptions(game, options);
  if (!parsed.ok) return parsed;

  const seated = checkSeating(game, seatCount);
  if (!seated.ok) return seated;

  const started = GAMES[game].start(parsed.value, seatCount, moveRandom(seed, 0, ""));
  if (!started.ok) return started;
  return ok({
    game,
    rulesVersion: RULES_VERSION,
    options: parsed.value,
    seatCount,
    seed,
    log: [],
    snapshot: started.value,
    result: outcomeOf(GAMES[game].status(started.value)),
  });
}

export function matchStatus(match: MatchState): MatchStatus {
  if (match.result) return { phase: "over", ...match.result };
  const status = GAMES[match.game].status(match.snapshot);
  return status.phase === "over" ? status : { ...status, step: status.step ?? match.log.length };
}

export function seatsToMove(match: MatchState): readonly Seat[] {
  const status = matchStatus(match);
  return status.phase === "playing" ? status.toMove : [];
}

export function matchView(match: MatchState, seat: Seat | null): object {
  return GAMES[match.game].view(match.snapshot, seat);
}

export function outcomeOf(status: Status): Outcome | null {
  if (status.phase !== "over") return null;
  return { scores: status.scores, winners: status.winners, reason: status.reason };
}

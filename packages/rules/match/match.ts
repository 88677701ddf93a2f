import type { AnyMove, Departures, Outcome, Seat, Status } from "../game.ts";
import { GAMES } from "../registry.ts";
import { ok, type Result } from "../result.ts";
import type { GameId } from "../titles.ts";
import { FIRST_LOT, lotRandom, type Deal } from "./deal.ts";
import { parseOptions } from "./options.ts";
import { refuse } from "./refusals.ts";
import { moveRandom } from "./seed.ts";

/** Changes whenever an old log would replay differently. */
export const RULES_VERSION = "1";

/** A program that can't deal such a match then says so, and doesn't call its record false. */
const SHARED_RULES_VERSION = `${RULES_VERSION}-shared`;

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
  /** Given if others are dealt the same. */
  readonly deal?: Deal;
  readonly log: readonly LoggedMove[];
  readonly snapshot: Departures;
  /** Kept, not derived, so that a later change of rules can't alter a finished match. */
  readonly result: Outcome | null;
  /** How many seats resigned out of turn. Those moves are not steps. */
  readonly bystandersGone?: number;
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
  readonly deal?: Deal | undefined;
}

export function rulesVersionFor(deal: Deal | undefined): string {
  return deal ? SHARED_RULES_VERSION : RULES_VERSION;
}

export function checkSeating(game: GameId, seatCount: number): Result<number> {
  const { min, max } = GAMES[game].seats;
  if (Number.isInteger(seatCount) && seatCount >= min && seatCount <= max) return ok(seatCount);
  return refuse(min === max ? "bad-seating/exact" : "bad-seating/range", { game, min, max });
}

export function startMatch(setup: MatchSetup): Result<MatchState> {
  const { game, options, seatCount, seed, deal } = setup;
  const parsed = parseOptions(game, options);
  if (!parsed.ok) return parsed;

  const seated = checkSeating(game, seatCount);
  if (!seated.ok) return seated;

  const random = deal ? lotRandom(seed, deal, FIRST_LOT) : moveRandom(seed, 0, "");
  const started = GAMES[game].start(parsed.value, seatCount, random);
  if (!started.ok) return started;
  return ok({
    game,
    rulesVersion: rulesVersionFor(deal),
    options: parsed.value,
    seatCount,
    seed,
    ...(deal && { deal }),
    log: [],
    snapshot: started.value,
    result: outcomeOf(GAMES[game].status(started.value)),
  });
}

/** Names what the next move draws from, on a shared deal. */
export function lotOf({ game, snapshot, log }: MatchState): string {
  return GAMES[game].lot?.(snapshot) ?? `move ${log.length + 1}`;
}

export function matchStatus(match: MatchState): MatchStatus {
  if (match.result) return { phase: "over", ...match.result };
  const status = GAMES[match.game].status(match.snapshot);
  if (status.phase === "over") return status;
  return { ...status, step: status.step ?? match.log.length - (match.bystandersGone ?? 0) };
}

/** `undefined` once the match is over. */
export function stepOf(match: MatchState): number | undefined {
  const status = matchStatus(match);
  return status.phase === "playing" ? status.step : undefined;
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

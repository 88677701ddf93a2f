import { ApiError, type Match } from "#api";
import { mayPass, MOVE_FAILED } from "#referee/delivery.ts";
import type { Referee } from "#referee/referee.ts";
import { isToMove } from "#referee/seats.ts";
import { requestFor, Tracker } from "#referee/tracker.ts";
import { defaultName, ok, refuse, type AnyMove, type MatchRecord, type Result } from "#rules";

/** One match at this keyboard, and what the terminal says around it. */
export interface Table {
  readonly tracker: Tracker;
  /** What to say before play. */
  readonly introduction?: readonly string[];
  /** Throws once the referee has refused to show the match any more. */
  readonly position: () => Match;
  /** Plays for the seat whose view the position has. Bots have replied when it settles. */
  readonly play: (move: AnyMove) => Promise<Result<unknown>>;
  /** Where moves can be taken back: how many have been, and the way to take back one more. */
  readonly undo?: { readonly count: number; takeBack(): Promise<void> } | undefined;
  /** What to say after the result. */
  readonly afterResult?: () => Promise<string[]>;
  /** Another match like this one, where there can be one. */
  readonly again?: (() => Promise<Table>) | undefined;
  /** What a site can do besides, with people at a distance. */
  readonly remote?: {
    /** What they have said since this position. */
    readonly reactionsSince: (before: Match) => string[];
    /** How an offer of a rematch stands, or "". */
    readonly rematchNews: (match: Match) => string;
    readonly declineRematch: () => Promise<void>;
    readonly leaveLobby: () => Promise<void>;
  };
}

/** A move that gets no answer is sent again once `beforeResending` settles, and counts once. */
export function tableFor(
  referee: Referee,
  first: Match,
  beforeResending = (error: ApiError): Promise<void> => Promise.reject(error),
): Table {
  const tracker = new Tracker(referee, first);
  return {
    tracker,
    position() {
      if (tracker.failure && !mayPass(tracker.failure)) throw tracker.failure;
      return tracker.latest;
    },
    async play(move) {
      try {
        return ok(await tracker.deliver(requestFor(tracker.latest, move), beforeResending));
      } catch (error) {
        if (!(error instanceof ApiError) || !isAboutTheMove(error)) throw error;
        return refuse(error.code, error.message);
      }
    },
  };
}

/** Whether another move, or a resignation, may fare better. */
function isAboutTheMove({ status, code }: ApiError): boolean {
  return [400, 409, 413, 422].includes(status) || code === MOVE_FAILED;
}

/** Names the decision in front of this keyboard, if there is one. */
export function turnOf(match: Match): string | undefined {
  const { status, seat } = match;
  return "step" in status && isToMove(match, seat) ? `${status.step}:${seat}` : undefined;
}

export function namesOf(seats: MatchRecord["seats"]): string[] {
  return seats.map(({ name }, seat) => name ?? defaultName(seat));
}

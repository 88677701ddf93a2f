import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { Match, SeatRequest } from "#api";
import { REFUSAL_STATUS } from "#api/refusals/status.ts";
import { ApiError } from "#api/transport.ts";
import type { playBots } from "#engines";
import {
  CANCELLED,
  GAMES,
  hasDefaultOptions,
  itemAt,
  pauseBetween,
  refereeMove,
  replay,
  rotated,
  seatsToMove,
  SEED_BYTES,
  startMatch,
  stepOf,
  timeOut,
  type MatchRecord,
  type MatchState,
  type Result,
} from "#rules";
import * as t from "#text/refusals-device";
import { followClock } from "./clock.ts";
import { newLocalId } from "./ids.ts";
import { botsOf, present, recordOf, undoPoint, type LocalMatch } from "./local-match.ts";
import { memoryStore, type LocalStore } from "./local-store.ts";
import type { LocalReferee, NewLocalMatch } from "./referee.ts";

export interface LocalOptions {
  readonly playBots: typeof playBots;
  /** Left out, matches last as long as the referee. */
  readonly store?: LocalStore;
  /** In hex. Moves are then numbered, so that the same moves give the same game. */
  readonly seed?: string | undefined;
}

type Terms = Pick<
  LocalMatch,
  "seats" | "practice" | "secondsPerStep" | "givenMoves" | "toBeat" | "isPastime"
>;

/** Referees in this process, by the same match layer as a site. Every person is on this device. */
export function localReferee({
  playBots,
  seed,
  store = memoryStore(),
}: LocalOptions): LocalReferee {
  /** The match once `moved` has been played, and any bots have replied. */
  async function advance(match: LocalMatch, moved: MatchState): Promise<LocalMatch> {
    const play = await playBots(moved, botsOf(match));
    return { ...match, play, deadline: deadlineAfter(match, play), version: match.version + 1 };
  }

  /** Applies any deadline, and then `change`. After a lost race with another tab, it starts again. */
  async function update(
    id: string,
    change: (match: LocalMatch) => MatchState | Promise<MatchState> = ({ play }) => play,
  ): Promise<LocalMatch> {
    for (;;) {
      const match = await store.read(id);
      if (!match) throw new ApiError(404, "no-such-match", t["no-such-match/device"]());
      const isOverdue = match.deadline !== null && match.deadline <= Date.now();
      const moved = isOverdue ? timeOut(match.play) : await change(match);
      if (moved === match.play) return match;
      const next = await advance(match, moved);
      if ((await store.write(next)) && !isOverdue) return next;
    }
  }

  async function begin(play: MatchState, terms: Terms): Promise<Match> {
    if (!terms.seats.some(({ kind }) => kind === "me") || terms.seats.some(isOpen)) {
      throw new ApiError(422, "bad-seating", t["bad-seating/device"]());
    }
    const createdAt = new Date(Date.now()).toISOString();
    const fresh = { ...terms, id: newLocalId(), version: 0, createdAt, deadline: null, play };
    const match = await advance(fresh, play);
    await store.write(match);
    return present(match);
  }

  async function create(request: NewLocalMatch): Promise<Match> {
    const { game, options, seats, practice = false, secondsPerStep = null, isPastime } = request;
    const dealt = seed ?? bytesToHex(randomBytes(SEED_BYTES));
    const play = accept(startMatch({ game, options, seed: dealt, seatCount: seats.length }));
    // Offline, a game could start without a list that few devices keep, and then take no move.
    if (!hasDefaultOptions(game, play.options)) await GAMES[game].wordsFor?.(play.options);
    return begin(play, { seats, practice, secondsPerStep, givenMoves: null, isPastime });
  }

  return {
    create,
    createFrom: async (record, givenMoves, seats) =>
      begin(positionIn(record, givenMoves), {
        seats,
        practice: true,
        secondsPerStep: null,
        givenMoves,
        toBeat: record.toBeat,
      }),
    read: async (id, seat) => present(await update(id), seat),
    async move(id, request) {
      const moved = await update(id, async ({ play }) => {
        const moveId = seed ? `offline-${play.log.length + 1}` : request.id;
        return accept(await refereeMove(play, { ...request, id: moveId }));
      });
      const stillMoving = seatsToMove(moved.play).find((seat) => seat === request.seat);
      return present(moved, stillMoving);
    },
    async undo(id) {
      const undone = await update(id, (match) => {
        const index = undoPoint(match);
        if (index !== undefined) return positionIn(recordOf(match, CANCELLED), index);
        throw new ApiError(409, "nothing-to-undo", t["nothing-to-undo"]());
      });
      return present(undone);
    },
    follow: (follower) => followClock(follower, () => Date.now()),
    async record(id) {
      const match = await update(id);
      if (!match.play.result) throw notOver();
      return recordOf(match, match.play.result);
    },
    async rematch(id) {
      const match = await update(id);
      const { play, seats, practice, secondsPerStep, givenMoves } = match;
      if (!play.result) throw notOver();
      if (givenMoves !== null) {
        return begin(positionIn(recordOf(match, play.result), givenMoves), match);
      }
      const { game, options, snapshot } = play;
      return create({
        game,
        options: { ...(GAMES[game].rematchOptions?.(snapshot) ?? options) },
        // Everyone moves up a seat, which passes on the first move.
        seats: rotated(seats),
        practice,
        secondsPerStep: secondsPerStep ?? undefined,
        isPastime: match.isPastime,
      });
    },
    now: () => Date.now(),
  };
}

/** As on a site, a step has one clock, which starts once what led to it has been shown. */
function deadlineAfter(match: LocalMatch, play: MatchState): number | null {
  if (match.secondsPerStep === null || play.result) return null;
  if (match.deadline !== null && stepOf(play) === stepOf(match.play)) return match.deadline;
  return Date.now() + pauseBetween(match.play, play) + match.secondsPerStep * 1000;
}

function positionIn(record: MatchRecord, moves: number): MatchState {
  const positions = accept(replay({ ...record, moves: record.moves.slice(0, moves) }));
  return itemAt(positions, positions.length - 1);
}

function isOpen({ kind }: SeatRequest): boolean {
  return kind === "open";
}

function accept<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  const { kind, code, detail } = result.refusal;
  throw new ApiError(REFUSAL_STATUS[kind], code, detail);
}

function notOver(): ApiError {
  return new ApiError(409, "match-not-over", t["match-not-over/device"]());
}

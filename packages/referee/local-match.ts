import type { MatchSeat, SeatRequest } from "#api";
import { explainUnranked } from "#api/matches/unranked.ts";
import { withScoreToBeat } from "#engines/score-to-beat.ts";
import {
  botName,
  commitmentOf,
  defaultName,
  isServerMove,
  itemAt,
  makeRecord,
  matchStatus,
  matchView,
  seatsToMove,
  type BotLevel,
  type MatchRecord,
  type MatchState,
  type Outcome,
  type Seat,
} from "#rules";
import type { DeviceMatch, DeviceSummary } from "./referee.ts";

/** A match as the local referee keeps it. Browsers store this, so a field may be added only as optional. */
export interface LocalMatch {
  readonly id: string;
  readonly version: number;
  readonly createdAt: string;
  readonly seats: readonly SeatRequest[];
  readonly practice: boolean;
  readonly play: MatchState;
  readonly secondsPerStep: number | null;
  /** In milliseconds. `null` without a clock. */
  readonly deadline: number | null;
  /** For a match taken up from another's position: how many of its moves were given. */
  readonly givenMoves: number | null;
  /** For one taken up from an attempt at a challenge. */
  readonly toBeat?: number | undefined;
  readonly isPastime?: true | undefined;
}

export function botsOf({ seats }: LocalMatch): (BotLevel | null)[] {
  return seats.map((seat) => (seat.kind === "bot" ? seat.level : null));
}

/** Where in the log the move is that an undo takes back, if there is one. */
export function undoPoint(match: LocalMatch): number | undefined {
  if (!match.practice || peopleIn(match).length !== 1) return undefined;
  const index = match.play.log.findLastIndex((move) => !isServerMove(move));
  return index >= (match.givenMoves ?? 0) ? index : undefined;
}

export function recordOf(match: LocalMatch, result: Outcome): MatchRecord {
  const personMoved = (seat: Seat): boolean =>
    match.play.log.some((move) => move.seat === seat && !isServerMove(move));
  // A seat that a bot took over from a person is of neither kind.
  const seats = seatsOf(match).map(({ kind, ...rest }, seat) =>
    kind === "bot" && personMoved(seat) ? rest : { kind, ...rest },
  );
  return withScoreToBeat(makeRecord(match.play, result, seats), match.toBeat);
}

export function summaryOf(match: LocalMatch): DeviceSummary {
  const { id, createdAt, play, deadline, secondsPerStep, isPastime } = match;
  const status = matchStatus(play);
  const clock = deadline !== null && {
    deadline: new Date(deadline).toISOString(),
    clockStartsAt: new Date(deadline - (secondsPerStep ?? 0) * 1000).toISOString(),
  };
  return {
    id,
    createdAt,
    game: play.game,
    origin: "custom",
    ranked: false,
    seats: seatsOf(match).map((taken, seat) => {
      const gone = play.snapshot.departed.find((departure) => departure.seat === seat);
      return { ...taken, mine: taken.kind === "human", ...(gone && { left: gone.why }) };
    }),
    status: status.phase === "playing" ? { ...status, ...clock } : status,
    ...(isPastime && { isPastime }),
  };
}

/** The match as a site would show it to this device. */
export function present(match: LocalMatch, asked?: Seat): DeviceMatch {
  const { version, practice, play, secondsPerStep, givenMoves } = match;
  const people = peopleIn(match);
  const seat = asked ?? people.find((own) => seatsToMove(play).includes(own)) ?? itemAt(people, 0);
  const reason = practice ? "practice" : people.length > 1 ? "shared-device" : "offline";
  return {
    ...summaryOf(match),
    version,
    practice,
    secondsPerStep,
    seat,
    options: play.options,
    commitment: commitmentOf(play.seed),
    view: withScoreToBeat(matchView(play, seat), match.toBeat),
    hints: people.length === 1,
    unrankedBecause: explainUnranked(reason),
    unrankedReason: reason,
    boards: [],
    isHost: true,
    rematch: null,
    canUndo: undoPoint(match) !== undefined,
    givenMoves,
    toBeat: match.toBeat,
  };
}

export function peopleIn({ seats }: LocalMatch): Seat[] {
  return seats.flatMap(({ kind }, seat) => (kind === "bot" ? [] : [seat]));
}

function seatsOf({ seats }: LocalMatch): Omit<MatchSeat, "mine">[] {
  return seats.map((seat, index) =>
    seat.kind === "bot"
      ? { kind: "bot", name: botName(seat.level), level: seat.level }
      : { kind: "human", name: ("name" in seat && seat.name) || defaultName(index) },
  );
}

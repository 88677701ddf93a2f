import type { Departures, Forfeit, Outcome, Ranking, Seat, Status } from "./game.ts";
import { itemAt, range } from "./lists.ts";

export function depart<State extends Departures>(state: State, seat: Seat, why: Forfeit): State {
  return { ...state, departed: [...state.departed, { seat, why }] };
}

export function hasDeparted({ departed }: Departures, seat: Seat): boolean {
  return departed.some((departure) => departure.seat === seat);
}

export function remainingSeats(state: Departures, seats: number): Seat[] {
  return range(seats).filter((seat) => !hasDeparted(state, seat));
}

/** Whether someone has left, and too few remain to play on. */
export function isAbandoned({ departed }: Departures, seats: number): boolean {
  return departed.length > 0 && seats - departed.length < 2;
}

/** The end of an abandoned game: whoever is left wins, whatever the scores. */
export function abandoned(state: Departures, scores: readonly number[]): Status {
  const reason = state.departed.at(-1)?.why === "timeout" ? "timeout" : "resigned";
  return { phase: "over", scores, winners: remainingSeats(state, scores.length), reason };
}

export function markClosed<State extends Departures>(state: State): State {
  return { ...state, isClosed: true };
}

/**
 * The end of a game that was played out, or closed: the best of those still in it share the win.
 * Alone, only playing to the end is a win.
 */
export function finished(
  state: Departures,
  scores: readonly number[],
  better: Ranking["better"],
): Extract<Status, Outcome> {
  const seats = state.isClosed && scores.length === 1 ? [] : remainingSeats(state, scores.length);
  const best = (better === "higher" ? Math.max : Math.min)(
    ...seats.map((seat) => itemAt(scores, seat)),
  );
  const winners = seats.filter((seat) => scores[seat] === best);
  return { phase: "over", scores, winners, reason: state.isClosed ? "closed" : "finished" };
}

/**
 * Each seat's place, from 1, with equals sharing one. The winners come first, then the others who
 * stayed, and then those who left; within each group the scores decide. With no winner it is a draw.
 */
export function placesIn(
  { scores, winners }: Outcome,
  state: Departures,
  better: Ranking["better"],
): number[] {
  const groupOf = (seat: Seat): number =>
    winners.includes(seat) ? 0 : hasDeparted(state, seat) ? 2 : 1;
  const lead = (seat: Seat, other: Seat): number =>
    winners.length === 0
      ? 0
      : (itemAt(scores, seat) - itemAt(scores, other)) * (better === "higher" ? 1 : -1);
  const seats = range(scores.length);
  return seats.map(
    (seat) =>
      1 + seats.filter((other) => (groupOf(seat) - groupOf(other) || lead(other, seat)) > 0).length,
  );
}

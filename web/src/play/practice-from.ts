import type { SeatRequest } from "#api";
import type { BotLevel, MatchRecord, Seat } from "#rules";
import { named, openLocal } from "./start.ts";

export interface RecordPosition {
  readonly record: MatchRecord;
  /** How many of the record's moves stand. */
  readonly moves: number;
  readonly seat: Seat;
  /** For the bots that take over from other people. */
  readonly level: BotLevel;
}

/** A practice game from a position of a finished one. */
export function startFromPosition({ record, moves, seat, level }: RecordPosition): Promise<void> {
  const seats = record.seats.map((taken, index): SeatRequest =>
    index === seat ? named({ kind: "me" }) : { kind: "bot", level: taken.level ?? level },
  );
  return openLocal((referee) => referee.createFrom(record, moves, seats));
}

import {
  itemAt,
  matchView,
  ok,
  refuse,
  replay,
  RESIGN,
  TIMEOUT,
  type MatchRecord,
  type Result,
  type Seat,
} from "#rules";
import type { FinishedMatch, PlayedMove, Progress, Review } from "./engine.ts";
import { loadEngine } from "./registry.ts";

/** Reviews one seat's play in a finished match. */
export async function reviewRecord(
  record: MatchRecord,
  seat: Seat,
  onProgress?: Progress,
): Promise<Result<Review>> {
  if (!record.seats[seat]) return refuse("no-such-seat", `This game has no seat ${seat}.`);
  const match = finishedMatchOf(record, seat);
  if (!match.ok) return match;
  return ok((await loadEngine(record.game)).review(match.value, seat, onProgress));
}

/** A record as an engine sees it: views, and no seed. */
export function finishedMatchOf(record: MatchRecord, seat: Seat): Result<FinishedMatch> {
  const replayed = replay(record);
  if (!replayed.ok) return replayed;

  const positions = replayed.value;
  const end = itemAt(positions, positions.length - 1);
  if (!end.result) return refuse("not-played", "This game was not played to an end.");

  const log = end.log.map(({ seat: mover, move }, index) => ({
    index,
    seat: mover,
    move,
    before: matchView(itemAt(positions, index), mover),
    after: matchView(itemAt(positions, index + 1), mover),
  }));
  return ok({
    moves: log.filter((played) => !isForfeit(played)),
    forfeits: log.filter(isForfeit),
    view: matchView(end, seat),
    outcome: end.result,
  });
}

function isForfeit({ move }: PlayedMove): boolean {
  return move.type === RESIGN.type || move.type === TIMEOUT.type;
}

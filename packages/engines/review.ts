import {
  isGameMove,
  itemAt,
  matchView,
  ok,
  refuse,
  replay,
  unwrap,
  type BotLevel,
  type MatchRecord,
  type Result,
  type Seat,
} from "#rules";
import type { FinishedMatch, Progress, Review } from "./engine.ts";
import { lessonsIn } from "./mistakes.ts";
import type { Puzzle } from "./puzzle.ts";
import { loadEngine } from "./registry.ts";

const LESSONS_TRIED = 4;
const PUZZLES_A_GAME = 2;

/** Reviews one seat's play in a finished match. */
export async function reviewRecord(
  record: MatchRecord,
  seat: Seat,
  onProgress?: Progress,
): Promise<Result<Review>> {
  if (!record.seats[seat]) return refuse("no-such-seat", `This game has no seat ${seat}.`);
  const match = finishedMatchOf(record, seat);
  if (!match.ok) return match;
  const review = (await loadEngine(record.game)).review(match.value, seat, onProgress);
  const rival = record.seats.find(({ level }, other) => other !== seat && level)?.level;
  return ok(rival ? withRetriesAgainst(rival, review) : review);
}

function withRetriesAgainst(level: BotLevel, review: Review): Review {
  const decisions = review.decisions.map((decision) =>
    decision.retry ? { ...decision, retry: { ...decision.retry, level } } : decision,
  );
  return { ...review, decisions };
}

/**
 * A seat's worst mistakes that have a clear answer. A daily gives none, since others may still be
 * playing it.
 */
export async function puzzlesFrom(
  record: MatchRecord,
  seat: Seat,
  review: Review,
): Promise<Puzzle[]> {
  if (record.daily) return [];
  const { puzzles } = await loadEngine(record.game);
  const positions = unwrap(replay(record));
  const { log } = itemAt(positions, positions.length - 1);
  return lessonsIn(review)
    .slice(0, LESSONS_TRIED)
    .flatMap(({ index }) => {
      const puzzle = puzzles.pose(matchView(itemAt(positions, index), seat), seat);
      // A puzzle asks less than perfection, and may count the move that was played as right.
      return puzzle && !puzzles.mark(puzzle.view, itemAt(log, index).move).isRight ? puzzle : [];
    })
    .slice(0, PUZZLES_A_GAME);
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
    moves: log.filter(({ move }) => isGameMove(move)),
    forfeits: log.filter(({ move }) => !isGameMove(move)),
    view: matchView(end, seat),
    outcome: end.result,
  });
}

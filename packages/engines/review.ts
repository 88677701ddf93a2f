import {
  isGameMove,
  itemAt,
  matchView,
  ok,
  replay,
  unwrap,
  type BotLevel,
  type MatchRecord,
  type MatchState,
  type Result,
  type Seat,
} from "#rules";
import { refuseRecord } from "#rules/match/record-refusals.ts";
import { refuse } from "#rules/match/refusals.ts";
import type { FinishedMatch, Progress, Review } from "./engine.ts";
import { lessonsIn } from "./mistakes.ts";
import type { Puzzle } from "./puzzle.ts";
import { loadEngineFor } from "./registry.ts";
import { withScoreToBeat } from "./score-to-beat.ts";

const LESSONS_TRIED = 4;
const PUZZLES_A_GAME = 2;

/**
 * Reviews one seat's play in a finished match. The first `givenMoves` were made in another match,
 * from whose position this one was taken up, and are not judged.
 */
export async function reviewRecord(
  record: MatchRecord,
  seat: Seat,
  onProgress?: Progress,
  givenMoves = 0,
): Promise<Result<Review>> {
  if (!record.seats[seat]) return refuse("no-such-seat", { seat });
  const match = finishedMatchOf(record, seat, givenMoves);
  if (!match.ok) return match;
  const engine = await loadEngineFor(record.game, match.value.view);
  const review = engine.review(match.value, seat, onProgress);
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
 * A seat's worst mistakes that have a clear answer, and no answer in common. A daily gives none,
 * since others may still be playing it.
 */
export async function puzzlesFrom(
  record: MatchRecord,
  seat: Seat,
  review: Review,
): Promise<Puzzle[]> {
  if (record.daily) return [];
  const positions = unwrap(replay(record));
  const viewAt = (index: number): object => viewIn(record, itemAt(positions, index), seat);
  const { puzzles } = await loadEngineFor(record.game, viewAt(0));
  const { log } = itemAt(positions, positions.length - 1);
  const posed = lessonsIn(review)
    // A round that the clock ended may hold no move of the seat's own.
    .filter(({ index }) => itemAt(log, index).seat === seat && isGameMove(itemAt(log, index).move))
    .slice(0, LESSONS_TRIED)
    .flatMap(({ index, best }) => {
      const puzzle = puzzles.pose(viewAt(index), seat);
      // A puzzle asks less than perfection, and may count the move that was played as right.
      if (!puzzle || puzzles.mark(puzzle.view, itemAt(log, index).move).isRight) return [];
      return { puzzle, answers: puzzle.answerNames ?? [best] };
    });

  const chosen: typeof posed = [];
  for (const next of posed) {
    const taken = chosen.flatMap(({ answers }) => answers);
    if (!next.answers.some((answer) => taken.includes(answer))) chosen.push(next);
  }
  return chosen.slice(0, PUZZLES_A_GAME).map(({ puzzle }) => puzzle);
}

/** A record as an engine sees it: views, and no seed. */
export function finishedMatchOf(
  record: MatchRecord,
  seat: Seat,
  givenMoves = 0,
): Result<FinishedMatch> {
  const replayed = replay(record);
  if (!replayed.ok) return replayed;

  const positions = replayed.value;
  const end = itemAt(positions, positions.length - 1);
  if (!end.result) return refuseRecord("not-played");

  const log = end.log
    .map(({ seat: mover, move }, index) => ({
      index,
      seat: mover,
      move,
      before: viewIn(record, itemAt(positions, index), mover),
      after: viewIn(record, itemAt(positions, index + 1), mover),
    }))
    .slice(givenMoves);
  return ok({
    moves: log.filter(({ move }) => isGameMove(move)),
    forfeits: log.filter(({ move }) => !isGameMove(move)),
    view: viewIn(record, end, seat),
    outcome: end.result,
  });
}

function viewIn({ toBeat }: MatchRecord, match: MatchState, seat: Seat): object {
  return withScoreToBeat(matchView(match, seat), toBeat);
}

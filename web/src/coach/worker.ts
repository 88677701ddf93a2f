// The engines run here, so that no search ever holds up the page.
import { loadEngineFor, puzzlesFrom, reviewRecord } from "#engines";
import type { Grade, Hint, Marking, Progress, Puzzle, Review } from "#engines";
import { loadEngineToDeal } from "#engines/registry.ts";
import { verifyDaily } from "#engines/verify-daily.ts";
import type { AnyMove, GameId, MatchRecord, Seat } from "#rules";
import { serve } from "#web/platform/workers/serve.ts";

const questions = {
  async hint(game: GameId, view: object, seat: Seat): Promise<Hint> {
    return (await loadEngineFor(game, view)).hint(view, seat);
  },

  /** A hint for a tool. `offer` is given each fuller one that is found, and says whether to go on. */
  async explore(
    game: GameId,
    view: object,
    offer: (draft: Hint) => boolean | Promise<boolean>,
  ): Promise<Hint> {
    const engine = await loadEngineFor(game, view);
    let fullest: Hint | undefined;
    for (fullest of engine.explore?.(view, 0) ?? []) {
      if (!(await offer(fullest))) break;
    }
    return fullest ?? engine.hint(view, 0);
  },

  async puzzle(game: GameId, grade: Grade, options: object = {}): Promise<Puzzle> {
    const { puzzles } = await loadEngineToDeal(game, options);
    return puzzles.deal(grade, (bound) => Math.floor(Math.random() * bound), options);
  },

  async pose(game: GameId, view: object, seat: Seat): Promise<Puzzle | null> {
    return (await loadEngineFor(game, view)).puzzles.pose(view, seat);
  },

  async mark(game: GameId, view: object, move: AnyMove): Promise<Marking> {
    return (await loadEngineFor(game, view)).puzzles.mark(view, move);
  },

  async review(
    record: MatchRecord,
    seat: Seat,
    onProgress?: Progress,
    givenMoves?: number,
  ): Promise<Review> {
    const review = await reviewRecord(record, seat, onProgress, givenMoves);
    if (review.ok) return review.value;
    throw Object.assign(new Error(review.refusal.detail), { name: "Refusal" });
  },

  /** A review, and its worst mistakes as puzzles. A game that is tried again has given its own. */
  async coaching(
    record: MatchRecord,
    seat: Seat,
    onProgress: Progress,
    givenMoves: number | null,
  ): Promise<{ review: Review; puzzles: readonly Puzzle[] }> {
    const review = await questions.review(record, seat, onProgress, givenMoves ?? 0);
    return { review, puzzles: givenMoves === null ? await puzzlesFrom(record, seat, review) : [] };
  },

  /** Why a daily's record is not of the game that its seed deals, if it is not. */
  async dailyFault(record: MatchRecord): Promise<string | null> {
    const verified = await verifyDaily(record);
    return verified.ok ? null : verified.refusal.detail;
  },
};

export type Questions = typeof questions;

serve(questions);

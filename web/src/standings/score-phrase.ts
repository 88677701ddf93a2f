import type { Challenge } from "#api";
import * as t from "#text/standings";
import { cardOf } from "#web/games/cards.ts";
import { scoringOf } from "#web/games/scoring.ts";

type Scored = Pick<Challenge, "game" | "options"> & Partial<Pick<Challenge, "isPuzzle">>;

/** What a score is called if it stands for a failure, as 11 does for an unsolved code. */
export function failureAt({ game, options }: Scored, score: number): string | undefined {
  const { failure } = scoringOf(game);
  return options && failure?.isAt(score, options) ? failure.text() : undefined;
}

/** "212 points", "4 guesses", "unsolved", "a win". */
export function scorePhrase(scored: Scored, score: number): string {
  const { game, isPuzzle } = scored;
  if (isPuzzle) return scoringOf(game).day.phrase(score);
  return (
    failureAt(scored, score) ?? cardOf(game).scoreText?.(score) ?? t.resultPhrase(resultOf(score))
  );
}

/** The same at the start of a line, for a game that is no puzzle: "Unsolved", "A win". */
export function scoreTitle(scored: Omit<Scored, "isPuzzle">, score: number): string {
  if (failureAt(scored, score)) return t.unsolved();
  return cardOf(scored.game).scoreText?.(score) ?? t.resultTitle(resultOf(score));
}

function resultOf(score: number): { result: string } {
  return { result: score === 1 ? "win" : score ? "draw" : "loss" };
}

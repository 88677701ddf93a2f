import type { FriendChallenge } from "#api";
import { GAME_TITLES } from "#rules/titles.ts";
import { cardOf } from "#web/games/cards.ts";
import { scoringOf } from "#web/games/scoring.ts";
import { ordinal } from "#web/lib/numbers.ts";
import { challengePath } from "./address.ts";

type Scored = Pick<FriendChallenge, "game" | "options"> &
  Partial<Pick<FriendChallenge, "isPuzzle">>;

/** What a score is called if it stands for a failure, as 11 does for an unsolved code. */
export function failureAt({ game, options }: Scored, score: number): string | undefined {
  const { failure } = scoringOf(game);
  return options && failure?.isAt(score, options) ? failure.text : undefined;
}

/** "212 points", "4 guesses", "unsolved", "a win". */
export function scorePhrase(scored: Scored, score: number): string {
  const { game, isPuzzle } = scored;
  if (isPuzzle) return scoringOf(game).day.phrase(score);
  const result = score === 1 ? "a win" : score ? "a draw" : "a loss";
  return failureAt(scored, score) ?? cardOf(game).scoreText?.(score) ?? result;
}

/** It gives a score and a place, and nothing of the deal. */
export function shareText(challenge: FriendChallenge, origin: string): string {
  const { game, mine, entries } = challenge;
  const own = entries.find(({ matchId }) => matchId === mine?.matchId);
  const place = own && entries.length > 1 ? `, ${ordinal(own.rank)} of ${entries.length}` : "";
  const lines =
    mine && mine.score !== null
      ? [
          `${GAME_TITLES[game]} on Parlour: ${scorePhrase(challenge, mine.score)}${place}.`,
          "You get the same deal. Can you beat that?",
        ]
      : [`${GAME_TITLES[game]} on Parlour.`, "The same deal for everyone, and one attempt each."];
  return [...lines, origin + challengePath(challenge)].join("\n");
}

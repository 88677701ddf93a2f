import { isSolved, type Round } from "#rules/mastermind/round.ts";
import * as t from "#text/mastermind";

/** How a round ended. `breaker` may be left out where only one person plays. */
export function roundVerdict(round: Round, breaker?: string): string {
  if (!isSolved(round)) return t.codeWas({ code: round.secret });
  const count = round.guesses.length;
  return breaker ? t.brokeCode({ name: breaker, count }) : t.cracked({ count });
}

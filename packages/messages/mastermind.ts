import { isSolved, type Round } from "#rules/mastermind/round.ts";
import { plural } from "#rules/text.ts";

export function countGuesses(count: number): string {
  return plural(count, "guess", "guesses");
}

export function codeSetText(setter: string): string {
  return `${setter} has set a code.`;
}

/** How a round ended. `breaker` may be left out where only one person plays. */
export function roundVerdict(round: Round, breaker?: string): string {
  if (!isSolved(round)) return `The code was ${round.secret}.`;
  const deed = breaker ? `${breaker} broke the code` : "Cracked";
  return `${deed} in ${countGuesses(round.guesses.length)}.`;
}

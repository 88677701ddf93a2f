import type { View } from "#rules/mastermind/game.ts";
import type { Spoilers } from "../engine.ts";

export const spoilers: Spoilers<View> = {
  spoils: (asked, live) => live.guesses.length > 0 && keyOf(asked) === keyOf(live),
};

/** The clues, in any order. */
function keyOf({ guesses }: View): string {
  const clues = guesses.map(({ code, exact, misplaced }) => `${code} ${exact} ${misplaced}`);
  return clues.sort().join();
}

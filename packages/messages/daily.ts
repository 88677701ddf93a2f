import type { GameId } from "#rules";

/** What each game's daily asks of the player. */
export const DAILY_GOALS: Readonly<Record<GameId, string>> = {
  adagrams: "Three hands. Can you reach par, the best common word in each?",
  yahtzee: "One game of thirteen turns. Make every throw count.",
  mastermind: "Three secret codes. Crack them in as few guesses as you can.",
  "connect-four": "You can force a win in four to seven moves. Find the fastest.",
};

import type { GameId } from "#rules";
import * as t from "#text/daily-goals";

/** What each game's daily asks of the player. */
export const DAILY_GOALS: Readonly<Record<GameId, () => string>> = {
  adagrams: t.adagrams,
  yahtzee: t.yahtzee,
  mastermind: t.mastermind,
  "connect-four": t.connectFour,
};

import { DAILY_GOALS } from "#messages/daily.ts";
import { BEST_FIVE_DAYS, inPoints } from "../measures.ts";
import type { Scoring } from "../scoring.ts";

export default {
  challenge: DAILY_GOALS.yahtzee,
  day: inPoints("The total of the day’s one game."),
  week: BEST_FIVE_DAYS,
  "all-time": inPoints("Each player’s best total in a solo game."),
} satisfies Scoring;

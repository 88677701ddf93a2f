import * as t from "#text/mastermind";
import type { GameCard } from "../game-ui.ts";

export default {
  tagline: t.tagline,
  quickSeats: [{ kind: "me" }],
  scoreText: (count) => t.guesses({ count }),
} satisfies GameCard;

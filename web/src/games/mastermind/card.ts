import { plural } from "#rules/text.ts";
import type { GameCard } from "../game-ui.ts";

export default {
  tagline: "Crack the code from its clues.",
  quickSeats: [{ kind: "me" }],
  scoreText: (score) => plural(score, "guess", "guesses"),
} satisfies GameCard;

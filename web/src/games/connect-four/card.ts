import * as t from "#text/connect-four";
import type { GameCard } from "../game-ui.ts";

export default {
  tagline: t.tagline,
  quickSeats: [{ kind: "me" }, { kind: "bot", level: "easy" }],
} satisfies GameCard;

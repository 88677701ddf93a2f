import * as common from "#text/common";
import * as t from "#text/yahtzee-board";
import type { GameCard } from "../game-ui.ts";

export default {
  tagline: t.tagline,
  quickSeats: [{ kind: "me" }],
  scoreText: (count) => common.points({ count }),
} satisfies GameCard;

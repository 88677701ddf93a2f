import { GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/yahtzee-pad";
import type { ToolCard } from "../../tools.ts";

export default {
  title: () => t.title({ game: GAME_TITLES.yahtzee }),
  lead: t.lead,
} satisfies ToolCard;

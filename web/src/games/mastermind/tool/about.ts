import { GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/mastermind-tool";
import type { ToolCard } from "../../tools.ts";

export default {
  title: () => t.title({ game: GAME_TITLES.mastermind }),
  lead: t.lead,
} satisfies ToolCard;

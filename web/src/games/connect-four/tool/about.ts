import { GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/connect-four";
import type { ToolCard } from "../../tools.ts";

export default {
  title: () => t.toolTitle({ game: GAME_TITLES["connect-four"] }),
  lead: t.toolLead,
} satisfies ToolCard;

import * as common from "#text/common";

/** Weakest first. */
export const BOT_LEVELS = ["beginner", "easy", "medium", "hard", "perfect"] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

/** "Easy bot". */
export function botName(level: BotLevel): string {
  return common.botName({ level });
}

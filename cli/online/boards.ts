import type { BoardName, Placing, Rating } from "#api";
import { FEWEST_RANKED } from "#api/boards.ts";
import { ceilingText } from "#api/ceiling.ts";
import { GAME_TITLES } from "#rules";

export function boardTitle({ game, period }: BoardName): string {
  return `${game === "overall" ? "Overall" : GAME_TITLES[game]}, ${period.replace("-", " ")}`;
}

export function describePlacing({ entry, total }: Placing): string {
  if (total < FEWEST_RANKED) return `you have ${entry.score}`;
  return `rank ${entry.rank} of ${total}, with ${entry.score}`;
}

export function ceilingNote(rating: Rating | undefined): string[] {
  return rating?.ceiling === undefined ? [] : [ceilingText(rating.ceiling)];
}

import type { Placing, Rating } from "#api";
import { FEWEST_RANKED } from "#api/leaderboards/boards.ts";
import { ceilingText } from "#messages/boards.ts";

export function describePlacing({ entry, total }: Placing): string {
  if (total < FEWEST_RANKED) return `you have ${entry.score}`;
  return `rank ${entry.rank} of ${total}, with ${entry.score}`;
}

export function ceilingNote(rating: Rating | undefined): string[] {
  return rating?.ceiling === undefined ? [] : [ceilingText(rating.ceiling)];
}

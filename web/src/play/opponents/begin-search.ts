import { isSearch } from "#api/matches/turns.ts";
import type { GameId } from "#rules";
import { api } from "#web/platform/api.ts";
import { unlessRankedIsOpen } from "../ranked/ranked-open.svelte.ts";
import { openMatch } from "../start.ts";
import { search } from "./search.svelte.ts";

export async function beginSearch(game: GameId): Promise<void> {
  const match = await unlessRankedIsOpen(game, () => api.quickMatch(game, { askFirst: true }));
  if (!match) return;
  if (isSearch(match)) search.begin(match);
  await openMatch(match);
}

import { isSearch } from "#api/matches/turns.ts";
import type { GameId } from "#rules";
import { api } from "#web/platform/api.ts";
import { unlessRankedIsOpen } from "../ranked/ranked-open.svelte.ts";
import { openMatch } from "../start.ts";
import { openOffer } from "./offer.ts";
import { search } from "./search.svelte.ts";
import { hasLiveSearch } from "./who-waits.svelte.ts";

export async function findOpponent(game: GameId): Promise<void> {
  if (!hasLiveSearch(game)) return openOffer(game);
  const match = await unlessRankedIsOpen(game, () => api.quickMatch(game, { askFirst: true }));
  if (!match) return;
  if (isSearch(match)) search.begin(match);
  await openMatch(match);
}

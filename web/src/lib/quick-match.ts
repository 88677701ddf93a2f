import type { GameId } from "#rules";
import { api } from "./api.ts";
import { openMatch } from "./matches.ts";
import { unlessRankedIsOpen } from "./ranked-open.svelte.ts";

export async function startQuickMatch(game: GameId): Promise<void> {
  const match = await unlessRankedIsOpen(game, () => api.quickMatch(game));
  if (match) await openMatch(match);
}

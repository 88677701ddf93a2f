import type { GameId } from "#rules";
import { api } from "#web/platform/api.ts";
import { unlessRankedIsOpen } from "./ranked/ranked-open.svelte.ts";
import { openMatch } from "./start.ts";

export async function startQuickMatch(game: GameId): Promise<void> {
  const match = await unlessRankedIsOpen(game, () => api.quickMatch(game));
  if (match) await openMatch(match);
}

import type { GameId } from "#rules";

/** Begins a live search for an opponent. */
export async function startQuickMatch(game: GameId): Promise<void> {
  await (await import("./opponents/begin-search.ts")).beginSearch(game);
}

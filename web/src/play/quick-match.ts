import type { GameId } from "#rules";

/** "Find an opponent": a live search where the game has one, and otherwise an offer. */
export async function startQuickMatch(game: GameId): Promise<void> {
  await (await import("./opponents/find.ts")).findOpponent(game);
}

import type { GameId } from "#rules";

/** The game is named for the link's preview. */
export function challengePath({ id, game }: { id: string; game: GameId }): string {
  return `/challenges/${id}?game=${game}`;
}

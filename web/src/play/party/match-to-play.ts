import type { Party } from "#api";

/** The match in which this player still has something to do. */
export function matchToPlay(
  { matchId, round }: Party,
  playerId: string | undefined,
): string | null {
  const me = round?.contenders.find(({ player }) => player.id === playerId);
  return me && !me.isDone ? matchId : null;
}

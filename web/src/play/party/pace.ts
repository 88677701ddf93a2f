import type { Party } from "#api";

/** What a page shows: a game, a party on a phone, or a party on the big screen. */
export type Interest = "playing" | "waiting" | "screen";

const POLL_MS = { screen: 2000, host: 4000, withoutSocket: 5000, waiting: 15_000, idle: 60_000 };

/** How long a page leaves a party unread. Its socket tells of no move, so progress needs polling. */
export function pollPause(
  party: Party | undefined,
  interest: Interest,
  hasSocket: boolean,
): number {
  if (party?.ended) return Infinity;
  const showsProgress = interest !== "playing" && party?.round?.isOver === false;
  if (showsProgress && interest === "screen") return POLL_MS.screen;
  if (showsProgress && party.isHost) return POLL_MS.host;
  if (!hasSocket) return POLL_MS.withoutSocket;
  return showsProgress ? POLL_MS.waiting : POLL_MS.idle;
}

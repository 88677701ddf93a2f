import type { Match } from "#api";
import { poll } from "./poll.ts";
import type { Follower, Following } from "./referee.ts";

/** A move that is ready but not sent goes this long before the deadline, so that it arrives in time. */
export const LAST_CALL_MS = 1500;

/** How long the step has left, if it has a clock. */
export function millisecondsLeft({ status }: Match, now: number): number | undefined {
  if (status.phase !== "playing" || !status.deadline) return undefined;
  return Math.max(0, Date.parse(status.deadline) - now);
}

/** Refreshes the follower once its deadline has passed, since a read is what applies it. */
export function followClock(follower: Follower, now: () => number): Following {
  return poll(
    () => follower.refresh(),
    () => (millisecondsLeft(follower.latest, now()) === 0 ? 0 : Infinity),
  );
}

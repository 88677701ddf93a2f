import { createHmac } from "node:crypto";
import { rateLimited } from "../base/problem.ts";
import { HOUR, SECOND } from "../base/time.ts";
import type { Services } from "./services.ts";

/** How many of each are allowed in one clock hour. */
export const RATE_LIMITS = {
  /** Room for two classes behind one address. */
  players: { perHour: 150 },
  matches: { perHour: 200 },
  recoveries: { perHour: 30 },
  /** By player. A network's wrong ones only make its players' own limit stricter. */
  partyCodes: { perHour: 20 },
  wrongPartyCodes: { perHour: 300 },
  reports: { perHour: 20 },
} as const;

/**
 * Counts one use by a network or a player, and ends the request if that is one too many.
 * Without `counts`, it only asks whether there is room for one.
 */
export async function enforceRateLimit(
  services: Services,
  limit: keyof typeof RATE_LIMITS,
  who: string,
  { counts = true } = {},
): Promise<void> {
  const { perHour } = RATE_LIMITS[limit];
  const now = services.now();
  const used = await countUses(services, limit, who, counts ? 1 : 0);
  if (counts ? used <= perHour : used < perHour) return;
  const wait = Math.max(Math.ceil((endOfHour(now) - now) / SECOND), 1);
  throw rateLimited(limit, wait);
}

/** Adds to this hour's uses, and gives them. There are none while the limits are off. */
export async function countUses(
  { store, now, originSecret, rateLimits }: Services,
  limit: keyof typeof RATE_LIMITS,
  who: string,
  uses: number,
): Promise<number> {
  if (!rateLimits) return 0;
  const resetsAt = endOfHour(now());
  // Keyed, since there are few enough addresses to try them all against a plain hash.
  const subject = createHmac("sha256", originSecret ?? "")
    .update(`${who} ${resetsAt}`)
    .digest("base64url");
  const { used = 0 } = await store.add(
    { pk: `limit#${subject}`, sk: limit },
    { used: uses },
    resetsAt,
  );
  return used;
}

function endOfHour(time: number): number {
  return (Math.floor(time / HOUR) + 1) * HOUR;
}

// A challenge is signed and not stored, so asking for one buys no storage. It is spent in the same
// write to the player's item as whatever it allows.
import { createHmac } from "node:crypto";
import { digest, randomId } from "../base/ids.ts";
import { problem, rateLimited } from "../base/problem.ts";
import { SECOND } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import type { Player, SpentChallenge } from "./player.ts";

export const CHALLENGE_LIFE = 5 * 60 * SECOND;
const MAX_SPENT = 20;

export interface Challenge {
  readonly id: string;
  readonly expiresAt: number;
}

/** A value that only this site can work out from these words. */
export function seal({ originSecret }: Services, ...words: readonly string[]): string {
  if (!originSecret) throw new Error("Passkeys need the site's secret.");
  return createHmac("sha256", originSecret)
    .update(JSON.stringify(["passkey", ...words]))
    .digest("base64url");
}

export function newChallenge(services: Services, purpose: string): string {
  const [id, expiresAt] = [randomId(), String(services.now() + CHALLENGE_LIFE)];
  return [id, expiresAt, seal(services, purpose, id, expiresAt)].join(".");
}

/** Refuses one that has expired, or that this site did not make for this purpose. */
export function openChallenge(services: Services, purpose: string, text: string): Challenge {
  const [id = "", expiresAt = "", given = ""] = text.split(".");
  // Comparing digests tells a timing attack nothing.
  if (digest(given) !== digest(seal(services, purpose, id, expiresAt)))
    throw problem("bad-passkey");
  if (Number(expiresAt) <= services.now()) throw problem("bad-passkey/stale");
  return { id, expiresAt: Number(expiresAt) };
}

export function findSpent(player: Player, { id }: Challenge): SpentChallenge | undefined {
  return player.spentChallenges?.find((spent) => spent.id === id);
}

/** Each is remembered for as long as it could be used, so a full list refuses, and drops none. */
export function spend(player: Player, challenge: Challenge, now: number): Player {
  if (findSpent(player, challenge) || challenge.expiresAt <= now)
    throw problem("bad-passkey/stale");
  const recent = player.spentChallenges?.filter(({ at }) => at + CHALLENGE_LIFE > now) ?? [];
  if (recent.length >= MAX_SPENT) {
    const wait = CHALLENGE_LIFE / SECOND;
    throw rateLimited("passkeys", wait);
  }
  return { ...player, spentChallenges: [...recent, { id: challenge.id, at: now }] };
}

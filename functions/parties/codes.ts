import { randomInt } from "node:crypto";
import { PARTY_CODE } from "#api";
import { capitals, draw } from "#rules";
import { problem } from "../base/problem.ts";
import { countUses, enforceRateLimit, RATE_LIMITS } from "../platform/rate-limits.ts";
import type { Services } from "../platform/services.ts";
import type { Address, Store } from "../store/store.ts";
import { claim } from "../store/update.ts";
import { PARTY_LIFE } from "./party.ts";
import type { PartyPointer } from "./storage.ts";

/** Once a network is over its limit, each wrong code costs a player this many more tries. */
const WRONG_CODE_PENALTY = 6;

const codeAt = (code: string): Address<PartyPointer> => ({
  pk: `code#${code}`,
  sk: "code",
  attributes: ({ createdAt }) => ({ expiresAt: createdAt + PARTY_LIFE }),
});

export async function claimCode(store: Store, party: PartyPointer): Promise<string> {
  for (;;) {
    const code = draw(Array.from(PARTY_CODE.letters), PARTY_CODE.length, randomInt).join("");
    if ((await claim(store, codeAt(code), party)).id === party.id) return code;
  }
}

/** The limit is each player's own, so that no classmate's guesses can keep another out. */
export async function partyIdFor(
  services: Services,
  typed: string,
  playerId: string,
  network: string,
): Promise<string> {
  const code = capitals(typed.normalize("NFKC")).replace(/[\s\p{Pd}]/gu, "");
  await enforceRateLimit(services, "partyCodes", playerId);
  const isWellFormed = code.length === PARTY_CODE.length && /^[A-Z]+$/.test(code);
  const pointer = isWellFormed ? await services.store.get(codeAt(code)) : undefined;
  if (pointer) return pointer.data.id;

  const wrong = await countUses(services, "wrongPartyCodes", network, 1);
  if (wrong > RATE_LIMITS.wrongPartyCodes.perHour) {
    await countUses(services, "partyCodes", playerId, WRONG_CODE_PENALTY);
  }
  throw isWellFormed
    ? problem("no-such-party/code")
    : problem("no-such-party/code-shape", { length: PARTY_CODE.length });
}

import type { Match } from "#api";

/** The party that this page last showed. A spectator of one of its games is not told its id. */
export const latestParty: { id?: string } = {};

export function partyIdOf({ partyId, origin }: Match): string | undefined {
  return partyId ?? (origin === "party" ? latestParty.id : undefined);
}

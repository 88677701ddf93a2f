import { holderOf, isSeated, type StoredMatch } from "../matches/match.ts";
import { pairsStrangers } from "../matches/policy.ts";
import { madeUpNamesIn, shownAs } from "../players/party-names.ts";
import { namesOf, type Names, type Player } from "../players/player.ts";
import type { Store } from "../store/store.ts";

/** The party that a match belongs to, or at which its players met. */
export const partyOf = ({ partyId, metAt }: StoredMatch): string | undefined => partyId ?? metAt;

/** Reads once for all these matches, and gives the names that each of them shows. */
export async function namesIn(
  store: Store,
  matches: readonly StoredMatch[],
  viewer: Player | null,
): Promise<(match: StoredMatch) => Names> {
  const ids = matches.flatMap(({ seats }) => seats.flatMap((seat) => holderOf(seat) ?? []));
  const parties = [...new Set(matches.map(partyOf))];
  // A board links to quick matches, and so leads strangers to both of their players.
  const isPublic = matches.some((match) => pairsStrangers(match) && !isSeated(match, viewer?.id));
  const [own, madeUp] = await Promise.all([
    namesOf(store, [...new Set(ids)], viewer, isPublic ? "public" : "invited"),
    Promise.all(parties.map((party) => madeUpNamesIn(store, party))),
  ]);
  return (match) => shownAs(own, madeUp[parties.indexOf(partyOf(match))]);
}

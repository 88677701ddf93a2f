import { startMatch, unwrap } from "#rules";
import { newSeed } from "../matches/lobby.ts";
import { opponentIn, playersIn, type StoredMatch } from "../matches/match.ts";
import { isRated } from "../matches/policy.ts";
import type { Services } from "../platform/services.ts";
import { update } from "../store/update.ts";
import {
  inspectPlace,
  leadOf,
  movesFirst,
  needsPlace,
  placeAt,
  type MatchReader,
  type RankedPlace,
} from "./ranked-place.ts";
import { strengthsIn } from "./strengths.ts";

/** A game in which chance does not pick who starts would otherwise be dealt for ever. */
const MAX_DEALS = 64;

/** Settles, as a match starts, whether it is ranked, who moves first and how strong each side is. */
export async function admitted(
  services: Services,
  read: MatchReader,
  match: StoredMatch,
): Promise<StoredMatch> {
  if (!needsPlace(match)) return match;
  const players = playersIn(match);
  const places: RankedPlace[] = [];
  for (const playerId of players) {
    const place = await takePlace(services, read, match, playerId);
    if (place.matchId !== match.id) return { ...match, unrankedBecause: "ranked-game-open" };
    places.push(place);
  }
  if (!isRated(match)) return match;

  // A bot stands at zero, so against one the first move simply alternates.
  const [own = 0, other = 0] = places.map(({ starts }) =>
    starts ? leadOf(starts, opponentIn(match)) : 0,
  );
  const dealt = own === other ? match : dealtSo(match, players[0] ?? "", own < other);
  return { ...dealt, strengths: await strengthsIn(services.store, match) };
}

/** The player's place, which is this match's unless another holds it. */
export async function takePlace(
  services: Services,
  read: MatchReader,
  match: StoredMatch,
  playerId: string,
): Promise<RankedPlace> {
  const { game } = match.play;
  const { after } = await update(services.store, placeAt(playerId, game), async (place) => {
    const taken = { matchId: match.id, takenAt: services.now() };
    if (place?.matchId === match.id) return { ...place, ...taken };
    const { held, starts } = await inspectPlace(services, read, playerId, game, place);
    if (held) return held;
    if (!isRated(match)) return taken;
    const byChance = { against: {}, otherwise: movesFirst(match, playerId) ? -1 : 1 };
    return { ...taken, starts: starts ?? byChance };
  });
  return after;
}

/** Dealing again, where an option would do, keeps the options the standard ones. */
function dealtSo(match: StoredMatch, playerId: string, isFirst: boolean): StoredMatch {
  let dealt = match;
  for (let deals = 0; deals < MAX_DEALS && movesFirst(dealt, playerId) !== isFirst; deals++) {
    dealt = { ...match, play: unwrap(startMatch({ ...match.play, seed: newSeed() })) };
  }
  return dealt;
}

import { hasBeginnerBot } from "#api/matches/unranked.ts";
import { startMatch, unwrap } from "#rules";
import { newSeed } from "../matches/lobby.ts";
import { isRanked, opponentIn, playersIn, type StoredMatch } from "../matches/match.ts";
import { isRated } from "../matches/policy.ts";
import type { Services } from "../platform/services.ts";
import { update } from "../store/update.ts";
import {
  balanceAgainst,
  inspectSlot,
  movesFirst,
  needsSlot,
  RANKED_SLOTS,
  type MatchReader,
  type RankedSlot,
} from "./ranked-slot.ts";
import { strengthsIn } from "./strengths.ts";

/** A game in which chance does not pick who starts would otherwise be dealt for ever. */
const MAX_DEALS = 64;

/** Decides, as a match starts, whether it is ranked, who moves first and how strong each side is. */
export async function withRankingDecided(
  services: Services,
  read: MatchReader,
  match: StoredMatch,
): Promise<StoredMatch> {
  if (isRanked(match) && hasBeginnerBot(match.seats))
    return { ...match, unrankedBecause: "beginner" };
  if (!needsSlot(match)) return match;
  const players = playersIn(match);
  const slots: RankedSlot[] = [];
  for (const playerId of players) {
    const slot = await takeSlot(services, read, match, playerId);
    if (slot.matchId !== match.id) return { ...match, unrankedBecause: "ranked-game-open" };
    slots.push(slot);
  }
  if (!isRated(match)) return match;

  // A bot's balance is zero, so against one the first move simply alternates.
  const [own = 0, other = 0] = slots.map(({ starts }) =>
    starts ? balanceAgainst(starts, opponentIn(match)) : 0,
  );
  const dealt = own === other ? match : redealtUntil(match, players[0] ?? "", own < other);
  return { ...dealt, strengths: await strengthsIn(services.store, match) };
}

/** The player's slot, which is this match's unless another holds it. */
export async function takeSlot(
  services: Services,
  read: MatchReader,
  match: StoredMatch,
  playerId: string,
): Promise<RankedSlot> {
  const { game } = match.play;
  const { after } = await update(services.store, RANKED_SLOTS.at(playerId, game), async (slot) => {
    const taken = { matchId: match.id, takenAt: services.now() };
    if (slot?.matchId === match.id) return { ...slot, ...taken };
    const { held, starts } = await inspectSlot(services, read, playerId, game, slot);
    if (held) return held;
    if (!isRated(match)) return taken;
    const byChance = { against: {}, otherwise: movesFirst(match, playerId) ? -1 : 1 };
    return { ...taken, starts: starts ?? byChance };
  });
  return after;
}

/** An option could say who starts, but a ranked match must keep the standard options. */
function redealtUntil(match: StoredMatch, playerId: string, isFirst: boolean): StoredMatch {
  let dealt = match;
  for (let deals = 0; deals < MAX_DEALS && movesFirst(dealt, playerId) !== isFirst; deals++) {
    dealt = { ...match, play: unwrap(startMatch({ ...match.play, seed: newSeed() })) };
  }
  return dealt;
}

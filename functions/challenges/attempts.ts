import { entryToBeat } from "#api/challenges/to-beat.ts";
import { GAMES } from "#rules";
import { randomId } from "../base/ids.ts";
import { found, problem } from "../base/problem.ts";
import { ranked } from "../base/ranks.ts";
import { newMatch } from "../matches/lobby.ts";
import { seatedWith, type StoredMatch } from "../matches/match.ts";
import { enforceRateLimit } from "../platform/rate-limits.ts";
import type { Services } from "../platform/services.ts";
import { ensureMatch } from "../play/access.ts";
import {
  addChallengePointer,
  challengeAt,
  entrantIn,
  refusalToEnter,
  TIME_TO_FINISH,
  type Entrant,
  type StoredChallenge,
} from "./challenge.ts";

/** Starts or resumes a player's one match. The caller has checked that they are in its circle. */
export async function enter(
  services: Services,
  read: StoredChallenge,
  playerId: string,
): Promise<StoredMatch> {
  const earlier = entrantIn(read, playerId);
  if (earlier) return matchOf(services, read, earlier);
  // Tried first, so that a refusal writes nothing.
  const refusal = refusalToEnter(read, services.now());
  if (refusal) throw refusal;
  await enforceRateLimit(services, "matches", playerId);
  await addChallengePointer(services.store, read, playerId);

  const newcomer = { playerId, matchId: randomId(), at: services.now() };
  const challenge = found(await services.store.arrive(challengeAt(read.id), newcomer), "challenge");
  const entrant = entrantIn(challenge, playerId);
  if (!entrant) throw refusalToEnter(challenge, newcomer.at) ?? problem("challenge-closed");
  return matchOf(services, challenge, entrant);
}

/** An entrant's match, made now if it is missing. */
export function matchOf(
  services: Services,
  challenge: StoredChallenge,
  { playerId, matchId: id, result }: Entrant,
): Promise<StoredMatch> {
  const { id: challengeId, terms, circle, secondsPerStep, closesAt } = challenge;
  return ensureMatch(services, id, () => {
    // Its match has expired, or was never made and the deal is now there for all to see.
    if (result || services.now() >= closesAt + TIME_TO_FINISH) throw problem("challenge-closed");
    const { game, options, seed, deal, bots } = terms;
    const seats = seatedWith(bots, playerId);
    const partyId = circle?.kind === "party" ? circle.id : undefined;
    const origin = partyId ? "party" : "challenge";
    const match = newMatch(
      { id, origin, hostId: playerId, game, options, seed, deal, seats, secondsPerStep },
      services.now(),
    );
    // A party's players all play at once, and are set no score.
    const toBeat = partyId ? undefined : scoreToBeat(challenge);
    return { ...match, challengeId, partyId, toBeat, closesAt: closesAt + TIME_TO_FINISH };
  });
}

function scoreToBeat({ entrants, senderId, terms }: StoredChallenge): number | undefined {
  const finished = entrants.flatMap(({ playerId, result }) =>
    result ? { player: { id: playerId }, score: result.score } : [],
  );
  const entries = ranked(finished, ({ score }) => score, GAMES[terms.game].ranking.better);
  return entryToBeat(entries, senderId)?.score;
}

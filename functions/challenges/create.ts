import type { NewChallenge } from "#api";
import { idForRequest, randomId } from "../base/ids.ts";
import { problem } from "../base/problem.ts";
import { isOver, isRanked, isSeated, type StoredMatch } from "../matches/match.ts";
import { enforceRateLimit } from "../platform/rate-limits.ts";
import type { Services } from "../platform/services.ts";
import { changeMatch, getMatch } from "../play/access.ts";
import type { Player } from "../players/player.ts";
import { claim } from "../store/update.ts";
import {
  addChallengePointer,
  CHALLENGE_LIFE,
  challengeAt,
  findChallenge,
  type Entrant,
  type StoredChallenge,
  type Terms,
} from "./challenge.ts";
import { resultOf, withResults } from "./results.ts";
import { isSecret } from "./secrecy.ts";
import { freshTerms, termsFrom } from "./terms.ts";

export async function createChallenge(
  services: Services,
  sender: Player,
  { from, game, options, requestId }: NewChallenge,
): Promise<StoredChallenge> {
  if (from !== undefined && game === undefined && options === undefined) {
    return challengeFrom(services, sender.id, await getMatch(services, from));
  }
  if (from !== undefined || game === undefined) throw problem("malformed/challenge");
  const id = idForRequest(sender.salt, requestId && `challenge ${requestId}`);
  return send(services, id, sender.id, await freshTerms(game, options), []);
}

/** A game has one open challenge, so that all who play its deal meet on one table. */
async function challengeFrom(
  services: Services,
  senderId: string,
  source: StoredMatch,
): Promise<StoredChallenge> {
  const { store, now } = services;
  if (!isSeated(source, senderId)) throw problem("not-your-match/challenge");
  if (!isOver(source)) throw problem("match-not-over/challenge");

  const playedIn = source.challengeId ? await findChallenge(store, source.challengeId) : undefined;
  if (playedIn?.circle === null && now() < playedIn.closesAt) return playedIn;
  if (playedIn?.circle && isSecret((await withResults(services, playedIn)).challenge, now())) {
    throw problem("deal-in-play");
  }
  const terms = playedIn?.terms ?? termsFrom(source);

  const earlier = source.dealtAs ? await findChallenge(store, source.dealtAs) : undefined;
  if (earlier && now() < earlier.closesAt) return earlier;
  // The match holds the id first, so that two requests at once make one challenge.
  const newId = randomId();
  const { dealtAs: id = newId } = await changeMatch(services, source.id, (match) =>
    match.dealtAs === earlier?.id ? { ...match, dealtAs: newId } : match,
  );

  const result = await resultOf({ terms, circle: null }, source);
  const hadHints = !isRanked(source) && !source.play.deal;
  const entrant = {
    playerId: senderId,
    matchId: source.id,
    result: result && hadHints ? { ...result, hadHints } : result,
  };
  return send(services, id, senderId, terms, [entrant]);
}

async function send(
  services: Services,
  id: string,
  senderId: string,
  terms: Terms,
  entrants: readonly Entrant[],
): Promise<StoredChallenge> {
  const closesAt = services.now() + CHALLENGE_LIFE;
  const challenge = { id, terms, senderId, circle: null, secondsPerStep: null, closesAt, entrants };
  await enforceRateLimit(services, "matches", senderId);
  await addChallengePointer(services.store, challenge, senderId);
  return claim(services.store, challengeAt(id), challenge);
}

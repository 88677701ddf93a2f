import { MAX_CHALLENGE_PLAYERS, type Challenge } from "#api";
import { GAMES } from "#rules";
import { ranked } from "../base/ranks.ts";
import { isoTime } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import { madeUpNamesIn, shownAs } from "../players/party-names.ts";
import { namesOf, playerNamed, type Player } from "../players/player.ts";
import { challengeAt, entrantIn, LATEST_CHALLENGES, type StoredChallenge } from "./challenge.ts";
import { withResults } from "./results.ts";
import { maySeeDeal } from "./secrecy.ts";

export async function presentChallenge(
  services: Services,
  read: StoredChallenge,
  viewer: Player | null,
): Promise<Challenge> {
  const { challenge } = await withResults(services, read);
  const { id, terms, senderId, circle, closesAt, entrants } = challenge;
  const now = services.now();
  const finished = entrants.filter(({ result }) => result);
  const people = [senderId ?? [], finished.map(({ playerId }) => playerId)].flat();
  const [ownNames, madeUpNames] = await Promise.all([
    namesOf(services.store, people, viewer),
    madeUpNamesIn(services.store, circle?.kind === "party" ? circle.id : undefined),
  ]);
  const names = shownAs(ownNames, madeUpNames);

  const showsMatches = maySeeDeal(challenge, viewer?.id, now);
  const entries = finished.flatMap(({ playerId, matchId, result }) => {
    const player = playerNamed(names, playerId);
    if (!player || !result) return [];
    const { score, reason, hadHints } = result;
    return [{ player, score, reason, hadHints, matchId: showsMatches ? matchId : undefined }];
  });
  const mine = entrantIn(challenge, viewer?.id);
  const hasRoom = entrants.length < MAX_CHALLENGE_PLAYERS;
  return {
    id,
    game: terms.game,
    options: terms.bots.length === 1 ? terms.options : null,
    isPuzzle: terms.isPuzzle,
    sender: playerNamed(names, senderId),
    circle: circle && (mine ? circle : { kind: circle.kind }),
    closesAt: isoTime(closesAt),
    state: now >= closesAt ? "closed" : hasRoom ? "open" : "full",
    entries: ranked(entries, ({ score }) => score, GAMES[terms.game].ranking.better),
    stillPlaying: entrants.length - finished.length,
    left: challenge.deleted ?? 0,
    mine: mine ? { matchId: mine.matchId, score: mine.result?.score ?? null } : null,
  };
}

/** The latest that a player has sent or been sent. */
export async function listChallenges(services: Services, player: Player): Promise<Challenge[]> {
  const latest = await LATEST_CHALLENGES.list(services.store, player.id);
  const challenges = await services.store.getMany(latest.map(({ id }) => challengeAt(id)));
  return Promise.all(
    challenges.flatMap((each) => (each ? [presentChallenge(services, each, player)] : [])),
  );
}

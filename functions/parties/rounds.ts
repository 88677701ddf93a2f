import { MAX_PARTY_GAMES, type CloseGame, type PartyGame } from "#api";
import { GAMES, rotated } from "#rules";
import { digest, randomId } from "../base/ids.ts";
import { problem } from "../base/problem.ts";
import { allDone } from "../base/tasks.ts";
import { enter } from "../challenges/attempts.ts";
import {
  addChallengePointer,
  CHALLENGE_LIFE,
  challengeAt,
  getChallenge,
} from "../challenges/challenge.ts";
import { freshTerms, playableOptions } from "../challenges/terms.ts";
import { newSeed } from "../matches/lobby.ts";
import { enforceRateLimit } from "../platform/rate-limits.ts";
import type { Services } from "../platform/services.ts";
import { closeMatches, ensureMatches } from "./matches.ts";
import { swissPairs } from "./pairs.ts";
import {
  checkHost,
  hasEnded,
  isHere,
  membersHere,
  roundInPlay,
  type Round,
  type StoredParty,
  type Table,
} from "./party.ts";
import { totalOf } from "./points.ts";
import { withProgress } from "./progress.ts";
import { changeParty, getParty } from "./storage.ts";

/** Starts the next game for all who are here. */
export async function startRound(
  services: Services,
  id: string,
  hostId: string,
  { requestId = randomId(), ...request }: PartyGame,
): Promise<StoredParty> {
  const { party: read } = await withProgress(services, await getParty(services.store, id));
  const isRepeat = (party: StoredParty): boolean =>
    requestsOf(party).includes(digestOfRequest(requestId));
  const checkMayStart = (party: StoredParty): void => {
    checkHost(party, hostId);
    if (hasEnded(party, services.now())) throw problem("party-ended");
    if (roundInPlay(party) || party.games.length !== read.games.length)
      throw problem("game-in-play");
    if (party.games.length >= MAX_PARTY_GAMES)
      throw problem("too-many-games", { most: MAX_PARTY_GAMES });
    if (membersHere(party).length === 0) throw problem("party-empty");
  };
  const deal = async (party: StoredParty): Promise<void> => {
    const round = roundInPlay(party);
    if (round) await ensureMatches(services, id, round);
  };
  if (isRepeat(read) && read.hostId === hostId) return deal(read).then(() => read);

  checkMayStart(read);
  await enforceRateLimit(services, "matches", hostId);
  const round = { ...(await planRound(services, read, request)), requestId };
  const start = (party: StoredParty): StoredParty => {
    if (isRepeat(party)) return party;
    checkMayStart(party);
    return { ...party, round, earlierRequests: requestsOf(party) };
  };
  return changeParty(services, id, start, deal);
}

const digestOfRequest = (requestId: string): string => digest(requestId).slice(0, 8);

function requestsOf({ earlierRequests = [], round }: StoredParty): string[] {
  return [...earlierRequests, ...(round ? [digestOfRequest(round.requestId)] : [])];
}

/** The host ends a game that someone has walked away from: for that player, or for all. */
export async function closeRound(
  services: Services,
  id: string,
  hostId: string,
  { number, playerId }: CloseGame,
): Promise<StoredParty> {
  const party = await getParty(services.store, id);
  checkHost(party, hostId);
  const round = roundInPlay(party);
  if (round && (number ?? round.number) === round.number) {
    await closeMatches(services, id, round, playerId);
  }
  return party;
}

/** Someone who came late takes up the deal that the others are playing. */
export async function joinRound(
  services: Services,
  id: string,
  playerId: string,
): Promise<StoredParty> {
  const party = await getParty(services.store, id);
  if (!isHere(party, playerId)) throw problem("not-in-party");
  const challengeId = roundInPlay(party)?.challengeId;
  if (!challengeId) throw problem("too-late-for-game");
  await enter(services, await getChallenge(services.store, challengeId), playerId);
  return party;
}

async function planRound(
  services: Services,
  party: StoredParty,
  { game, options: asked, secondsPerStep, together }: PartyGame,
): Promise<Omit<Round, "requestId">> {
  const here = membersHere(party);
  const format = GAMES[game].seats.min > 1 ? "pairs" : together ? "table" : "deal";
  const seatCount = { pairs: 2, table: here.length, deal: 1 }[format];
  const wanted = { ...GAMES[game].partyOptions, ...asked };
  // Refused here, and not after the round is stored.
  const options = playableOptions({ game, options: wanted, seatCount, seed: newSeed() });
  const round = {
    number: party.games.length + 1,
    game,
    options,
    secondsPerStep: secondsPerStep ?? null,
    format,
    challengeId: null,
    tables: [],
    placings: null,
  } as const;
  const tableFor = (players: Table["players"]): Table => ({ matchId: randomId(), players });

  switch (format) {
    case "deal":
      return { ...round, challengeId: await dealToAll(services, party, round) };
    case "table": {
      // Each game, the first seat passes on.
      const seated = rotated(here, party.games.length);
      return { ...round, tables: [tableFor(seated.map(({ id }) => id))] };
    }
    case "pairs": {
      const byScore = here.toSorted((a, b) => b.pairScore - a.pairScore || totalOf(b) - totalOf(a));
      const tables = swissPairs(byScore).map(([a, b]) => tableFor([a.id, b?.id ?? null]));
      return { ...round, tables };
    }
  }
}

/** A challenge that has everyone in it from the start, so that no phones race to enter. */
async function dealToAll(
  { store, now }: Services,
  party: StoredParty,
  { game, options, secondsPerStep }: Pick<Round, "game" | "options" | "secondsPerStep">,
): Promise<string> {
  const challenge = {
    id: randomId(),
    terms: await freshTerms(game, options),
    senderId: null,
    circle: { kind: "party", id: party.id } as const,
    secondsPerStep,
    closesAt: now() + CHALLENGE_LIFE,
    entrants: membersHere(party).map(({ id }) => ({ playerId: id, matchId: randomId() })),
  };
  await allDone(
    challenge.entrants.map(({ playerId }) => addChallengePointer(store, challenge, playerId)),
  );
  await store.put(challengeAt(challenge.id), challenge);
  return challenge.id;
}

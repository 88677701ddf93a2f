// No move touches its party. Whoever reads the party reads its matches' progress, closes any that
// nobody is left to play, and ends a finished round. So no race or crash can leave a round hanging.
import { itemAt } from "#rules";
import { found } from "../base/problem.ts";
import { challengeAt, getChallenge } from "../challenges/challenge.ts";
import { withResults } from "../challenges/results.ts";
import type { Services } from "../platform/services.ts";
import { update } from "../store/update.ts";
import { closeMatches } from "./matches.ts";
import { hasEnded, isHere, roundInPlay, type Round, type StoredParty } from "./party.ts";
import { meritAtTable, meritOf, withPoints, type Finish } from "./points.ts";
import { progressInRound } from "./round-progress.ts";
import { changeParty, getParty } from "./storage.ts";

/** One player's progress in a round. */
export interface Participant {
  readonly playerId: string;
  readonly matchId: string;
  readonly table: number | null;
  readonly isMissing: boolean;
  readonly isDone: boolean;
  readonly score: number | null;
  readonly progress: number | null;
  readonly finish: Finish | null;
}

export interface CurrentParty {
  readonly party: StoredParty;
  readonly participants: readonly Participant[];
}

/** `hasClosed` says that abandoned matches have just been closed, so that a read tries only once. */
export async function withProgress(
  services: Services,
  party: StoredParty,
  hasClosed = false,
): Promise<CurrentParty> {
  const { round } = party;
  if (!round) return { party, participants: [] };
  const participants = round.challengeId
    ? await participantsOnDeal(services, party.id, round, round.challengeId)
    : await participantsAtTables(services, party.id, round);
  if (round.placings) return { party, participants };
  const finishes = participants.flatMap(({ finish }) => finish ?? []);
  if (finishes.length < participants.length) {
    const isAbandoned =
      hasEnded(party, services.now()) ||
      participants.some((participant) => hasLeftUnfinished(party, participant));
    if (!isAbandoned || hasClosed) return { party, participants };
    await closeAbandoned(services, party.id, round, participants);
    return withProgress(services, await getParty(services.store, party.id), true);
  }
  if (round.challengeId && !(await closeToLatecomers(services, round.challengeId, finishes))) {
    return withProgress(services, party);
  }

  const scored = await changeParty(services, party.id, (current) => {
    const inPlay = roundInPlay(current);
    return inPlay?.number === round.number ? withPoints(current, inPlay, finishes) : current;
  });
  const isSameRound = scored.round?.number === round.number;
  return isSameRound ? { party: scored, participants } : withProgress(services, scored);
}

/** Whether a player's game goes on though they have gone. */
function hasLeftUnfinished(party: StoredParty, { playerId, isDone }: Participant): boolean {
  return !isDone && !isHere(party, playerId);
}

async function closeAbandoned(
  services: Services,
  id: string,
  round: Round,
  participants: readonly Participant[],
): Promise<void> {
  // The party was read before its matches, and someone may have come in between the two.
  const party = await getParty(services.store, id);
  const gone = participants.filter((participant) => hasLeftUnfinished(party, participant));
  for (const { playerId } of gone) await closeMatches(services, id, round, playerId);
  if (hasEnded(party, services.now())) await closeMatches(services, id, round);
}

/** False if someone has just begun. Otherwise the challenge takes its copy of the results. */
async function closeToLatecomers(
  services: Services,
  id: string,
  finishes: readonly Finish[],
): Promise<boolean> {
  const { store, now } = services;
  const isCounted = ({ playerId }: { playerId: string }): boolean =>
    finishes.some((finish) => finish.playerId === playerId);
  const { after } = await update(store, challengeAt(id), (challenge) =>
    challenge && challenge.closesAt > now() && challenge.entrants.every(isCounted)
      ? { ...challenge, closesAt: now() }
      : challenge,
  );
  const closed = found(after, "challenge");
  if (!closed.entrants.every(isCounted)) return false;
  await withResults(services, closed);
  return true;
}

async function participantsOnDeal(
  services: Services,
  partyId: string,
  round: Round,
  challengeId: string,
): Promise<Participant[]> {
  const { entrants } = await getChallenge(services.store, challengeId);
  const awaited = entrants.filter(({ result }) => !result).map(({ matchId }) => matchId);
  const matches = await progressInRound(services, partyId, round, awaited);
  return entrants.map(({ playerId, matchId, result }) => {
    const { headway, finish } = matches.get(matchId) ?? {};
    const score = result?.score ?? finish?.scores[0];
    const isDone = score !== undefined;
    return {
      playerId,
      matchId,
      table: null,
      isMissing: !isDone && !matches.has(matchId),
      isDone,
      score: score ?? headway?.score ?? null,
      progress: isDone ? 1 : headway ? headway.done / headway.of : 0,
      finish: isDone ? { playerId, score, merit: meritOf(round.game, score) } : null,
    };
  });
}

async function participantsAtTables(
  services: Services,
  partyId: string,
  round: Round,
): Promise<Participant[]> {
  const ids = round.tables.map(({ matchId }) => matchId);
  const matches = await progressInRound(services, partyId, round, ids);
  return round.tables.flatMap(({ matchId, players }, table) =>
    players.flatMap((playerId, seat) => {
      if (playerId === null) return [];
      const match = matches.get(matchId);
      const end = match?.finish;
      const finish = end
        ? { playerId, score: itemAt(end.scores, seat), merit: meritAtTable(end.places, seat) }
        : null;
      const isDone = finish !== null || match?.departed.includes(seat) === true;
      const score = finish?.score ?? null;
      return [
        { playerId, matchId, table, isMissing: !match, isDone, score, progress: null, finish },
      ];
    }),
  );
}

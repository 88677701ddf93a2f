// No move touches its party. Whoever reads the party reads its matches, closes any that nobody is
// left to play, and ends a finished round. So no race or crash can leave a round hanging.
import { GAMES, hasDeparted, itemAt } from "#rules";
import { found } from "../base/problem.ts";
import { challengeAt, getChallenge } from "../challenges/challenge.ts";
import { withResults } from "../challenges/results.ts";
import type { Services } from "../platform/services.ts";
import { readMatches } from "../play/read-many.ts";
import { update } from "../store/update.ts";
import { closeMatches } from "./matches.ts";
import { hasEnded, isHere, roundInPlay, type Round, type StoredParty } from "./party.ts";
import { meritAtTable, meritOf, withPoints, type Finish } from "./points.ts";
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
    ? await participantsOnDeal(services, round.challengeId)
    : await participantsAtTables(services, round);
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

/** False if someone has just begun. */
async function closeToLatecomers(
  { store, now }: Services,
  id: string,
  finishes: readonly Finish[],
): Promise<boolean> {
  const isCounted = ({ playerId }: { playerId: string }): boolean =>
    finishes.some((finish) => finish.playerId === playerId);
  const { after } = await update(store, challengeAt(id), (challenge) =>
    challenge && challenge.closesAt > now() && challenge.entrants.every(isCounted)
      ? { ...challenge, closesAt: now() }
      : challenge,
  );
  return found(after, "challenge").entrants.every(isCounted);
}

async function participantsOnDeal(services: Services, id: string): Promise<Participant[]> {
  const { challenge, matches } = await withResults(
    services,
    await getChallenge(services.store, id),
  );
  const { game } = challenge.terms;
  return challenge.entrants.map(({ playerId, matchId, result }) => {
    const match = matches.get(matchId);
    const headway = match && GAMES[game].headway?.(match.play.snapshot);
    return {
      playerId,
      matchId,
      table: null,
      isMissing: !result && !match,
      isDone: result !== undefined,
      score: result?.score ?? headway?.score ?? null,
      progress: result ? 1 : headway ? headway.done / headway.of : 0,
      finish: result ? { playerId, score: result.score, merit: meritOf(game, result.score) } : null,
    };
  });
}

async function participantsAtTables(services: Services, { tables }: Round): Promise<Participant[]> {
  const ids = tables.map(({ matchId }) => matchId);
  const matches = await readMatches(services, ids);
  return tables.flatMap(({ matchId, players }, table) =>
    players.flatMap((playerId, seat) => {
      if (playerId === null) return [];
      const play = matches.get(matchId)?.play;
      const finish = play?.result
        ? { playerId, score: itemAt(play.result.scores, seat), merit: meritAtTable(play, seat) }
        : null;
      const isDone = finish !== null || (play !== undefined && hasDeparted(play.snapshot, seat));
      const score = finish?.score ?? null;
      return [
        { playerId, matchId, table, isMissing: !play, isDone, score, progress: null, finish },
      ];
    }),
  );
}

// A round's matches. Their ids are stored first, so whoever finds one missing can make it.
import { allDone } from "../base/tasks.ts";
import { matchOf } from "../challenges/attempts.ts";
import { getChallenge } from "../challenges/challenge.ts";
import { newMatch } from "../matches/lobby.ts";
import { playersIn, type StoredMatch, type StoredSeat } from "../matches/match.ts";
import { addPointers } from "../matches/pointers.ts";
import { closed, resignPlayers } from "../matches/progress.ts";
import type { Services } from "../platform/services.ts";
import { changeMatch, ensureMatch } from "../play/access.ts";
import type { Round, Table } from "./party.ts";

const BOT_OPPONENT: StoredSeat = { kind: "bot", level: "medium" };

/** Everyone's matches, or one player's. */
export async function ensureMatches(
  services: Services,
  partyId: string,
  round: Round,
  playerId?: string,
): Promise<StoredMatch[]> {
  const isWanted = (id: string | null): boolean => id !== null && (playerId ?? id) === id;
  const challenge = round.challengeId && (await getChallenge(services.store, round.challengeId));
  const making = challenge
    ? challenge.entrants
        .filter((entrant) => !entrant.result && isWanted(entrant.playerId))
        .map((entrant) => matchOf(services, challenge, entrant))
    : round.tables
        .filter(({ players }) => players.some(isWanted))
        .map((table) => tableMatch(services, partyId, round, table));
  return allDone(making);
}

/** Ends every match as it stands, or one player's part in theirs. Others at a table play on. */
export async function closeMatches(
  services: Services,
  partyId: string,
  round: Round,
  playerId?: string,
): Promise<void> {
  const close = (match: StoredMatch): Promise<StoredMatch> =>
    playerId && match.seats.length > 1
      ? resignPlayers(match, [playerId], services.now())
      : closed(match, services.now());
  const matches = await ensureMatches(services, partyId, round, playerId);
  await allDone(matches.map(({ id }) => changeMatch(services, id, close)));
}

function tableMatch(
  services: Services,
  partyId: string,
  { number, game, options, secondsPerStep }: Round,
  { matchId: id, players }: Table,
): Promise<StoredMatch> {
  return ensureMatch(services, id, async () => {
    const seats = players.map((playerId): StoredSeat =>
      playerId === null ? BOT_OPPONENT : { kind: "human", playerId },
    );
    const hostId = players.find((playerId) => playerId !== null) ?? "";
    const match = newMatch(
      { id, origin: "party", hostId, game, options, seats, secondsPerStep },
      services.now(),
    );
    const guests = playersIn(match).filter((playerId) => playerId !== hostId);
    await allDone(guests.map((playerId) => addPointers(services.store, match, playerId)));
    return { ...match, partyId, partyRound: number };
  });
}

import type { Contender, Party, PartyRound, Player as PublicPlayer } from "#api";
import { ranked } from "../base/ranks.ts";
import type { Services } from "../platform/services.ts";
import { shownAs } from "../players/party-names.ts";
import { playerNamed, type Player } from "../players/player.ts";
import { mayTakeOver, noteHostSeen } from "./host.ts";
import { ensureMatches } from "./matches.ts";
import { REMOVED_MEMBERS_KEPT } from "./members.ts";
import { namesInParty } from "./names.ts";
import { hasEnded, memberOf, type Round, type StoredParty } from "./party.ts";
import { totalOf } from "./points.ts";
import { withProgress, type Participant } from "./progress.ts";

type Named = (id: string | null) => PublicPlayer | null;

/** It holds nothing of any deal, so anyone with the link may see it. */
export async function presentParty(
  services: Services,
  read: StoredParty,
  viewer: Player | null,
): Promise<Party> {
  const { party, participants } = await withProgress(services, read);
  const { id, code, version, hostId, locked, games, round, madeUpNames } = party;
  const mine = participants.find(({ playerId }) => playerId === viewer?.id);
  if (round && mine?.isMissing) await ensureMatches(services, id, round, mine.playerId);

  await noteHostSeen(services, party, viewer?.id);

  const isHost = viewer !== null && hostId === viewer.id;
  const removed = isHost ? party.removed.slice(-REMOVED_MEMBERS_KEPT) : [];
  const people = [hostId ?? [], party.members.map((member) => member.id)].flat();
  const ownNames = await namesInParty(services, id, [...people, ...removed], viewer);
  const names = shownAs(ownNames, madeUpNames);
  const named: Named = (playerId) =>
    playerId !== null && people.includes(playerId) ? playerNamed(names, playerId) : null;
  const members = party.members.flatMap((member) => {
    const player = named(member.id);
    const byGame = games.map((_, index) => member.points[index] ?? null);
    return player ? [{ player, points: totalOf(member), away: member.away, games: byGame }] : [];
  });
  const me = membershipOf(party, viewer);
  return {
    id,
    code,
    version,
    host: named(hostId),
    isHost,
    mayTakeOver: mayTakeOver(party, viewer?.id, services.now()),
    removed: removed.flatMap((playerId) => playerNamed(names, playerId) ?? []),
    me,
    locked,
    madeUpNames: madeUpNames !== undefined,
    ended: hasEnded(party, services.now()),
    members: ranked(members, ({ points }) => points),
    games: [...games],
    round: round && presentRound(round, participants, named),
    matchId: me === "member" ? (mine?.matchId ?? null) : null,
  };
}

function membershipOf(party: StoredParty, viewer: Player | null): Party["me"] {
  const member = memberOf(party, viewer?.id);
  if (member) return member.away ? "away" : "member";
  return viewer && party.removed.includes(viewer.id) ? "removed" : "outsider";
}

function presentRound(
  round: Round,
  participants: readonly Participant[],
  named: Named,
): PartyRound {
  const { number, game, format, secondsPerStep, challengeId, tables, placings } = round;
  const contenders = participants.flatMap((participant): Contender[] => {
    const { playerId, isDone, score, progress, table } = participant;
    const player = named(playerId);
    const placing = placings?.find((each) => each.playerId === playerId);
    const result = placing ? { place: placing.place, points: placing.points } : null;
    return player ? [{ player, isDone, score, progress, table, result }] : [];
  });
  return {
    number,
    game,
    options: { ...round.options },
    format,
    secondsPerStep,
    isOver: placings !== null,
    challengeId,
    tables: tables.map(({ matchId, players }) => ({ matchId, hasBot: players.includes(null) })),
    contenders: contenders.sort((a, b) => (a.result?.place ?? 0) - (b.result?.place ?? 0)),
  };
}

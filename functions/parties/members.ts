// Who is in a party. Asking twice for any of these changes nothing more.
import { MAX_PARTY_PLAYERS } from "#api";
import { problem, type Problem } from "../base/problem.ts";
import {
  hasEnded,
  isHere,
  memberOf,
  membersHere,
  roundInPlay,
  type Member,
  type StoredParty,
} from "./party.ts";

/** With those who have left and kept their points. */
const MOST_LISTED = 2 * MAX_PARTY_PLAYERS;
const REMOVED_KEPT = 200;
export const REMOVED_MEMBERS_KEPT = 10;

/** A locked party keeps out only those who have never been in. */
export function refusalToAdmit(party: StoredParty, id: string, now: number): Problem | undefined {
  const member = memberOf(party, id);
  if (member && !member.away) return undefined;
  if (hasEnded(party, now)) return problem("party-ended");
  if (party.removed.includes(id)) return problem("removed-from-party");
  if (party.locked && !member && party.hostId !== id) return problem("party-locked");
  const isFull =
    membersHere(party).length >= MAX_PARTY_PLAYERS ||
    (!member && party.members.length >= MOST_LISTED);
  return isFull ? problem("party-full", { most: MAX_PARTY_PLAYERS }) : undefined;
}

/** The same party if they are in already, or are refused. The first into an empty party hosts it. */
export function withMember(party: StoredParty, id: string, now: number): StoredParty {
  if (isHere(party, id) || refusalToAdmit(party, id, now)) return party;

  const hosted = party.hostId === null ? { ...party, hostId: id, hostSeenAt: now } : party;
  const member = memberOf(party, id);
  if (member) return replaced(hosted, { ...member, away: false });
  const number = party.joins + 1;
  const newcomer = { id, number, away: false, points: [], pairScore: 0, met: [] };
  return { ...hosted, joins: number, members: [...party.members, newcomer] };
}

/** They keep their points. */
export function withMemberAway(party: StoredParty, id: string, now: number): StoredParty {
  const member = memberOf(party, id);
  const hosted = withoutHost(party, id, now);
  return !member || member.away ? hosted : replaced(hosted, { ...member, away: true });
}

/** For a host who stays. With no points to keep, and no game in play, they leave the list too. */
export function withMemberSittingOut(party: StoredParty, id: string): StoredParty {
  const member = memberOf(party, id);
  if (!member || member.away) return party;
  return member.points.length > 0 || roundInPlay(party)
    ? replaced(party, { ...member, away: true })
    : { ...party, members: party.members.filter((other) => other !== member) };
}

export function withMemberRemoved(party: StoredParty, id: string): StoredParty {
  const member = memberOf(party, id);
  if (!member) return party;
  return {
    ...party,
    members: party.members.filter((other) => other !== member),
    removed: [...party.removed, id].slice(-REMOVED_KEPT),
    removedMembers: [...(party.removedMembers ?? []), member].slice(-REMOVED_MEMBERS_KEPT),
  };
}

/** They are then as one who has left, and may come back in. */
export function withMemberReadmitted(party: StoredParty, id: string): StoredParty {
  if (!party.removed.includes(id)) return party;
  const member = party.removedMembers?.find((each) => each.id === id);
  return {
    ...withoutRemovalOf(party, id),
    members: member ? [...party.members, { ...member, away: true }] : party.members,
  };
}

export function withHost(party: StoredParty, id: string, now: number): StoredParty {
  if (party.hostId === id) return party;
  if (!isHere(party, id)) throw problem("not-in-party/host");
  return { ...party, hostId: id, hostSeenAt: now };
}

/** For a deleted player: nothing is left that names them. */
export function withoutTraceOf(party: StoredParty, id: string, now: number): StoredParty {
  const { members, round, madeUpNames } = party;
  return {
    ...withoutRemovalOf(withoutHost(party, id, now), id),
    members: members.filter((member) => member.id !== id),
    madeUpNames:
      madeUpNames && Object.fromEntries(Object.entries(madeUpNames).filter(([own]) => own !== id)),
    round: round && {
      ...round,
      tables: round.tables.map((table) => ({
        ...table,
        players: table.players.map((player) => (player === id ? null : player)),
      })),
      placings: round.placings?.filter(({ playerId }) => playerId !== id) ?? null,
    },
  };
}

/** A host who goes hands over to whoever has been here longest, or else to the next who comes. */
function withoutHost(party: StoredParty, id: string, now: number): StoredParty {
  if (party.hostId !== id) return party;
  const successor = membersHere(party).find((member) => member.id !== id);
  return { ...party, hostId: successor?.id ?? null, hostSeenAt: now };
}

function withoutRemovalOf(party: StoredParty, id: string): StoredParty {
  return {
    ...party,
    removed: party.removed.filter((other) => other !== id),
    removedMembers: party.removedMembers?.filter((member) => member.id !== id) ?? [],
  };
}

function replaced(party: StoredParty, member: Member): StoredParty {
  return { ...party, members: party.members.map((old) => (old.id === member.id ? member : old)) };
}

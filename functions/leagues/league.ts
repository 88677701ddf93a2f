import { MAX_LEAGUE_MEMBERS, type LeagueSummary } from "#api";
import { isId } from "../base/ids.ts";
import { found, problem, type Problem } from "../base/problem.ts";
import { SECOND } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import { playerItem, playerItems } from "../players/player.ts";
import { collect, type Entrance, type Store } from "../store/store.ts";
import { claim, update } from "../store/update.ts";

export interface StoredLeague {
  readonly id: string;
  readonly name: string;
  /** In the order of joining. The first is the founder, or has taken over from them. */
  readonly members: readonly string[];
  /** The link is the invitation, and these players still have it. */
  readonly removed: readonly string[];
}

/** Written before the player is in the league, so a reader checks it against the league. */
interface Membership {
  readonly leagueId: string;
}

/** A join that may not have reached its league yet. */
interface Join {
  readonly leagueId: string;
  readonly until: number;
}

/** No request lasts this long. */
const TIME_TO_JOIN = 30 * SECOND;
const MAX_LEAGUES_OF_A_PLAYER = 20;
const REMOVED_KEPT = 200;

export const leagueAt = (id: string): Entrance<StoredLeague, string> => ({
  pk: `league#${id}`,
  sk: "league",
  admit: (league, playerId) =>
    league.members.includes(playerId) || refusalToJoin(league, playerId)
      ? league
      : { ...league, members: [...league.members, playerId] },
});

const joinsAt = playerItem<readonly Join[]>("joins", (joins) => ({
  expiresAt: Math.max(0, ...joins.map(({ until }) => until)),
}));

export const MEMBERSHIPS = playerItems<Membership>("league#");

export async function getLeague(store: Store, id: string): Promise<StoredLeague> {
  return found(isId(id) ? (await store.get(leagueAt(id)))?.data : undefined, "league");
}

export async function leaguesOf(store: Store, playerId: string): Promise<LeagueSummary[]> {
  const memberships = await collect(store.list(MEMBERSHIPS.of(playerId)));
  const leagues = await store.getMany(memberships.map(({ data }) => leagueAt(data.leagueId)));
  return leagues
    .flatMap((league) => (league?.members.includes(playerId) ? [league] : []))
    .map(({ id, name, members }) => ({ id, name, members: members.length }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

export async function createLeague(
  services: Services,
  id: string,
  name: string,
  founderId: string,
): Promise<StoredLeague> {
  await addMembership(services, id, founderId);
  return claim(services.store, leagueAt(id), { id, name, members: [founderId], removed: [] });
}

export async function joinLeague(
  services: Services,
  id: string,
  playerId: string,
): Promise<StoredLeague> {
  const { store } = services;
  const unlessRefused = (league: StoredLeague): StoredLeague => {
    const refusal = refusalToJoin(league, playerId);
    if (refusal) throw refusal;
    return league;
  };
  // Tried first, so that a refusal writes nothing.
  const read = unlessRefused(await getLeague(store, id));
  await addMembership(services, id, playerId);
  if (read.members.includes(playerId)) return read;
  return unlessRefused(found(await store.arrive(leagueAt(id), playerId), "league"));
}

export function checkMember({ members }: StoredLeague, playerId: string): void {
  if (!members.includes(playerId)) throw problem("members-only", { circle: "league" });
}

export function refusalToJoin(
  { members, removed }: StoredLeague,
  playerId: string | undefined,
): Problem | undefined {
  if (playerId && members.includes(playerId)) return undefined;
  if (playerId && removed.includes(playerId)) return problem("removed-from-league");
  return members.length < MAX_LEAGUE_MEMBERS
    ? undefined
    : problem("league-full", { most: MAX_LEAGUE_MEMBERS });
}

/** The last to leave ends the league. */
export async function leaveLeague(
  store: Store,
  id: string,
  playerId: string,
  { forGood = false } = {},
): Promise<void> {
  await update(store, leagueAt(id), (league) => {
    if (!league?.members.includes(playerId)) return league;
    const members = league.members.filter((member) => member !== playerId);
    const removed = forGood ? [...league.removed, playerId].slice(-REMOVED_KEPT) : league.removed;
    return members.length > 0 ? { ...league, members, removed } : undefined;
  });
  await store.remove(MEMBERSHIPS.at(playerId, id));
  await update(store, joinsAt(playerId), (joins) => joins?.filter((join) => join.leagueId !== id));
}

/** Racing joins all pass through one item, so each sees the others that are under way. */
async function addMembership(
  { store, now }: Services,
  leagueId: string,
  playerId: string,
): Promise<void> {
  await update(store, joinsAt(playerId), async (joins = []) => {
    const underWay = joins.filter((join) => join.leagueId !== leagueId && join.until > now());
    const others = new Set([
      ...(await leaguesOf(store, playerId)).map(({ id }) => id),
      ...underWay.map((join) => join.leagueId),
    ]);
    others.delete(leagueId);
    if (others.size >= MAX_LEAGUES_OF_A_PLAYER) {
      throw problem("too-many-leagues", { most: MAX_LEAGUES_OF_A_PLAYER });
    }
    return [...underWay, { leagueId, until: now() + TIME_TO_JOIN }];
  });
  await store.put(MEMBERSHIPS.at(playerId, leagueId), { leagueId });
}

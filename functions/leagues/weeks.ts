import type { LeagueDeals } from "#api";
import { sum } from "#rules";
import { ranked } from "../base/ranks.ts";
import { addDays, dayOf, daysFrom, mondayOf, type Day } from "../base/time.ts";
import { entrantIn, findChallenge, type StoredChallenge } from "../challenges/challenge.ts";
import { withResults } from "../challenges/results.ts";
import type { Services } from "../platform/services.ts";
import { namesOf, playerNamed, type Player } from "../players/player.ts";
import { update } from "../store/update.ts";
import {
  closeOfWeek,
  dealsAt,
  gameOn,
  WEEKS_KEPT,
  type PastWeek,
  type StoredDeals,
} from "./deals.ts";
import { leagueAt, type StoredLeague } from "./league.ts";

type Week = readonly (StoredChallenge | undefined)[];

/** Names the winners of each week that has closed, and forgets its days, in one write. */
export async function decideWeeks(
  services: Services,
  leagueId: string,
): Promise<StoredDeals | undefined> {
  const { store, now } = services;
  const { after } = await update(store, dealsAt(leagueId), async (deals) => {
    const closed = Object.keys(deals?.days ?? {}).filter((day) => closeOfWeek(day) <= now());
    if (!deals || closed.length === 0) return deals;
    const league = (await store.get(leagueAt(leagueId)))?.data;
    if (!league) return undefined;

    const decided = await Promise.all(
      mondaysOf(closed).map(async (monday) =>
        outcomeOf(services, league, monday, await weekFrom(services, deals, monday)),
      ),
    );
    const oldest = addDays(dayOf(now()), -7 * (WEEKS_KEPT + 1));
    return {
      ...deals,
      days: Object.fromEntries(Object.entries(deals.days).filter(([day]) => !closed.includes(day))),
      pastWeeks: [...decided, ...deals.pastWeeks].filter(
        ({ monday, points }) => points > 0 && monday > oldest,
      ),
    };
  });
  return after;
}

export async function presentLeagueDeals(
  services: Services,
  league: StoredLeague,
  viewer: Player | null,
): Promise<LeagueDeals> {
  const { id, members } = league;
  const today = dayOf(services.now());
  const days = daysFrom(mondayOf(today), today);
  const deals = await decideWeeks(services, id);
  const pastWeeks = [
    ...(await closingWeeks(services, league, deals, today)),
    ...(deals?.pastWeeks ?? []),
  ];
  const [week, names] = await Promise.all([
    challengesOn(services, deals, days),
    namesOf(services.store, [...members, ...pastWeeks.flatMap(({ winners }) => winners)], viewer),
  ]);
  const named = (ids: readonly string[]): { id: string; name: string }[] =>
    ids.flatMap((each) => playerNamed(names, each) ?? []);

  const todays = week.at(-1);
  const mine = todays && entrantIn(todays, viewer?.id);
  const rows = named(members).map((player) => ({ player, ...pointsOf(week, player.id) }));
  return {
    days: days.map((day, index) => ({
      day,
      game: gameOn(day),
      challengeId: week[index]?.id ?? null,
      left: leaversOf(week[index], members),
    })),
    today: mine ? (mine.result ? "done" : "playing") : "new",
    week: ranked(rows, ({ points }) => points),
    pastWeeks: pastWeeks
      .map((past) => ({ ...past, winners: named(past.winners) }))
      .filter(({ winners }) => winners.length > 0),
  };
}

/** Last week as it stands, in the hour that Sunday's games have to finish before it is decided. */
async function closingWeeks(
  services: Services,
  league: StoredLeague,
  deals: StoredDeals | undefined,
  today: Day,
): Promise<(PastWeek & { readonly stillPlaying: number | undefined })[]> {
  const earlier = Object.keys(deals?.days ?? {}).filter((day) => day < mondayOf(today));
  const weeks = await Promise.all(
    mondaysOf(earlier).map(async (monday) => {
      const week = await weekFrom(services, deals, monday);
      const unfinished = (week.at(-1)?.entrants ?? []).filter(
        ({ playerId, result }) => !result && league.members.includes(playerId),
      );
      const outcome = await outcomeOf(services, league, monday, week);
      return { ...outcome, stillPlaying: unfinished.length || undefined };
    }),
  );
  return weeks.filter(({ points }) => points > 0);
}

/** Newest first. */
function mondaysOf(days: readonly Day[]): Day[] {
  return [...new Set(days.map(mondayOf))].sort().reverse();
}

function weekFrom(services: Services, deals: StoredDeals | undefined, monday: Day): Promise<Week> {
  return challengesOn(services, deals, daysFrom(monday, addDays(monday, 6)));
}

async function outcomeOf(
  { store }: Services,
  { members }: StoredLeague,
  monday: Day,
  week: Week,
): Promise<PastWeek> {
  const names = await namesOf(store, members, null);
  const shown = members.filter((member) => names.has(member));
  const totals = shown.map((member) => pointsOf(week, member).points);
  const points = Math.max(0, ...totals);
  return { monday, winners: shown.filter((_, index) => totals[index] === points), points };
}

function leaversOf(challenge: StoredChallenge | undefined, members: readonly string[]): number {
  const { entrants = [], deleted = 0 } = challenge ?? {};
  return deleted + entrants.filter(({ playerId }) => !members.includes(playerId)).length;
}

function challengesOn(
  services: Services,
  deals: StoredDeals | undefined,
  days: readonly Day[],
): Promise<Week> {
  return Promise.all(
    days.map(async (day) => {
      const read = await findChallenge(services.store, deals?.days[day] ?? "");
      return read && (await withResults(services, read)).challenge;
    }),
  );
}

function pointsOf(week: Week, playerId: string): { points: number; days: (number | null)[] } {
  const days = week.map((each) => (each && entrantIn(each, playerId)?.result?.points) ?? null);
  return { points: sum(days.map((points) => points ?? 0)), days };
}

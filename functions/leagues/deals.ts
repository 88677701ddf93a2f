// A league's deal of the day is a challenge that only its members may play.
import { GAME_IDS, itemAt, type GameId } from "#rules";
import { randomId } from "../base/ids.ts";
import { addDays, closeOfDaily, DAY, dayOf, mondayOf, startOf, type Day } from "../base/time.ts";
import { enter } from "../challenges/attempts.ts";
import { challengeAt, findChallenge } from "../challenges/challenge.ts";
import { dailyTerms } from "../challenges/terms.ts";
import type { StoredMatch } from "../matches/match.ts";
import type { Services } from "../platform/services.ts";
import { playerItems } from "../players/player.ts";
import type { Address } from "../store/store.ts";
import { claim, update } from "../store/update.ts";
import { checkMember, type StoredLeague } from "./league.ts";

export interface PastWeek {
  readonly monday: Day;
  readonly winners: readonly string[];
  readonly points: number;
}

export interface StoredDeals {
  /** Each day's challenge, until its week has been decided. */
  readonly days: Readonly<Record<Day, string>>;
  /** Newest first. */
  readonly pastWeeks: readonly PastWeek[];
  readonly lastPlayed: Day;
}

/** A player has played this league's deals, so its past weeks may name them. */
interface DealsPointer {
  readonly leagueId: string;
  readonly lastPlayed: Day;
}

export const DEALS_SORT_KEY = "deals";
export const WEEKS_KEPT = 104;

const expiryAfter = (lastPlayed: Day): number => startOf(lastPlayed) + (WEEKS_KEPT + 2) * 7 * DAY;

export const closeOfWeek = (day: Day): number => closeOfDaily(addDays(mondayOf(day), 6));

export const dealsAt = (leagueId: string): Address<StoredDeals> => ({
  pk: `league#${leagueId}`,
  sk: DEALS_SORT_KEY,
  attributes({ days, lastPlayed }) {
    const [first] = Object.keys(days).sort();
    return { dueAt: first ? closeOfWeek(first) : null, expiresAt: expiryAfter(lastPlayed) };
  },
});

export const DEALS_POINTERS = playerItems<DealsPointer>("deals#", ({ lastPlayed }) => ({
  expiresAt: expiryAfter(lastPlayed),
}));

export function gameOn(day: Day): GameId {
  return itemAt(GAME_IDS, (startOf(day) / DAY) % GAME_IDS.length);
}

/** Starts or resumes a member's attempt at today's deal, which the first to ask has dealt. */
export async function playLeagueDeal(
  services: Services,
  league: StoredLeague,
  playerId: string,
): Promise<StoredMatch> {
  const { store, now } = services;
  checkMember(league, playerId);
  const today = dayOf(now());
  await store.put(DEALS_POINTERS.at(playerId, league.id), {
    leagueId: league.id,
    lastPlayed: today,
  });

  const newId = randomId();
  const { after } = await update(store, dealsAt(league.id), (deals) =>
    deals?.days[today]
      ? deals
      : { pastWeeks: [], ...deals, days: { ...deals?.days, [today]: newId }, lastPlayed: today },
  );
  const id = after.days[today] ?? newId;
  const challenge =
    (await findChallenge(store, id)) ??
    (await claim(store, challengeAt(id), {
      id,
      terms: await dailyTerms(gameOn(today)),
      senderId: null,
      circle: { kind: "league", id: league.id },
      secondsPerStep: null,
      closesAt: startOf(today) + DAY,
      entrants: [],
    }));
  return enter(services, challenge, playerId);
}

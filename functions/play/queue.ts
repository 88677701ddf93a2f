// Quick match's queue. Arrivals are numbered, and each two in turn share a lobby, so that however
// many come at once, only two ever race for one item.
import type { GameId } from "#rules";
import { randomId } from "../base/ids.ts";
import { DAY, startOf, type Day } from "../base/time.ts";
import { collect, StoreUnavailable, type Address, type Key, type Store } from "../store/store.ts";
import { claim } from "../store/update.ts";

export interface Pair {
  readonly day: Day;
  /** From 1, each day. */
  readonly number: number;
}

const arrivalsAt = (game: GameId, day: Day): Key => ({
  pk: `quick#${game}#${day}`,
  sk: "arrivals",
});

const expiryOf = (day: Day): number => startOf(day) + 2 * DAY;

const lobbyAt = (game: GameId, { day, number }: Pair): Address<{ readonly matchId: string }> => ({
  pk: `quick#${game}`,
  sk: `${day}#${number}`,
  attributes: () => ({ expiresAt: expiryOf(day) }),
});

/** Takes the next number, and gives the pair that it belongs to and the id of their lobby. */
export async function joinQueue(
  store: Store,
  game: GameId,
  day: Day,
): Promise<{ pair: Pair; matchId: string }> {
  const { drawn } = await store.add(arrivalsAt(game, day), { drawn: 1 }, expiryOf(day));
  if (drawn === undefined)
    throw new StoreUnavailable("A player joined the queue, but their number was lost.");
  const pair = { day, number: Math.ceil(drawn / 2) };
  const { matchId } = await claim(store, lobbyAt(game, pair), { matchId: randomId() });
  return { pair, matchId };
}

/** Whether newcomers now go to a later lobby. */
export async function hasQueueMovedOn(
  store: Store,
  game: GameId,
  { day, number }: Pair,
  today: Day,
): Promise<boolean> {
  return day !== today || (await latestPair(store, game, day)) > number;
}

/** The ids of a day's last two lobbies. Whoever waits in an earlier one is about to queue again. */
export async function latestLobbies(store: Store, game: GameId, day: Day): Promise<string[]> {
  const latest = await latestPair(store, game, day);
  const numbers = [latest - 1, latest].filter((number) => number > 0);
  const claims = await store.getMany(numbers.map((number) => lobbyAt(game, { day, number })));
  return claims.flatMap((claimed) => claimed?.matchId ?? []);
}

async function latestPair(store: Store, game: GameId, day: Day): Promise<number> {
  const [arrivals] = await collect(store.counters(arrivalsAt(game, day).pk));
  return Math.ceil((arrivals?.drawn ?? 0) / 2);
}

// Quick match's queue. Arrivals are numbered, and each two in turn share a lobby, so that however
// many come at once, only two ever race for one item.
import type { GameId } from "#rules";
import { randomId } from "../base/ids.ts";
import { DAY, startOf, type Day } from "../base/time.ts";
import { collect, StoreUnavailable, type Key, type Store } from "../store/store.ts";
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

/** Takes the next number, and gives the pair that it belongs to and the id of their lobby. */
export async function joinQueue(
  store: Store,
  game: GameId,
  day: Day,
): Promise<{ pair: Pair; matchId: string }> {
  const expiresAt = startOf(day) + 2 * DAY;
  const { drawn } = await store.add(arrivalsAt(game, day), { drawn: 1 }, expiresAt);
  if (drawn === undefined)
    throw new StoreUnavailable("A player joined the queue, but their number was lost.");
  const number = Math.ceil(drawn / 2);
  const { matchId } = await claim(
    store,
    { pk: `quick#${game}`, sk: `${day}#${number}`, attributes: () => ({ expiresAt }) },
    { matchId: randomId() },
  );
  return { pair: { day, number }, matchId };
}

/** Whether newcomers now go to a later lobby. */
export async function hasQueueMovedOn(
  store: Store,
  game: GameId,
  { day, number }: Pair,
  today: Day,
): Promise<boolean> {
  if (day !== today) return true;
  const [arrivals] = await collect(store.counters(arrivalsAt(game, day).pk));
  return (arrivals?.drawn ?? 0) > 2 * number;
}

// The devices on which a player wants to be told things.
import type { PushSettings, SubscriptionRequest } from "#api";
import { MAX_SUBSCRIPTIONS } from "#api/push/message.ts";
import { digest } from "../base/ids.ts";
import { isTimeZone, nextLocalHour } from "../base/local-time.ts";
import { problem } from "../base/problem.ts";
import { areValidKeys, isPushService } from "../platform/push.ts";
import type { Services } from "../platform/services.ts";
import type { Store } from "../store/store.ts";
import { update } from "../store/update.ts";
import { playerItem } from "./player.ts";

export interface Subscription extends SubscriptionRequest {
  /** The digest of the device's token. A device that has been signed out is told nothing more. */
  readonly token: string;
  readonly remindAt: number | null;
  /** Its push service has asked to be sent nothing until then. */
  readonly pausedUntil?: number;
}

export const PUSH_SORT_KEY = "push";

/** Oldest first. It is due when the next reminder is. */
export const subscriptionsAt = playerItem<readonly Subscription[]>(PUSH_SORT_KEY, (all) => {
  const times = all.flatMap(({ remindAt }) => remindAt ?? []);
  return { dueAt: times.length > 0 ? Math.min(...times) : null };
});

export async function subscriptionsOf(
  store: Store,
  playerId: string,
): Promise<readonly Subscription[]> {
  return (await store.get(subscriptionsAt(playerId)))?.data ?? [];
}

/** Adds, changes or removes a device. Past the limit, the one that subscribed longest ago is dropped. */
export async function subscribe(
  { store, now }: Services,
  playerId: string,
  token: string,
  { endpoint, keys, games, reminder, site }: SubscriptionRequest,
): Promise<void> {
  if (!isPushService(endpoint)) throw problem("unknown-push-service");
  if (!areValidKeys(keys)) throw problem("bad-push-keys");
  if (reminder && !isTimeZone(reminder.timeZone)) throw problem("no-such-time-zone");

  const subscription: Subscription = {
    endpoint,
    keys,
    games,
    reminder,
    site: site?.startsWith("https://") && URL.canParse(site) ? new URL(site).origin : undefined,
    token: digest(token),
    remindAt: reminder && nextLocalHour(reminder, now()),
  };
  await update(store, subscriptionsAt(playerId), (all = []) => {
    const { pausedUntil } = all.find((other) => other.endpoint === endpoint) ?? {};
    const wanted = games || reminder ? [{ ...subscription, pausedUntil }] : [];
    const others = all.filter((other) => other.endpoint !== endpoint);
    return unlessEmpty([...others, ...wanted].slice(-MAX_SUBSCRIPTIONS));
  });
}

/** Changes one subscription, if it is still there. `undefined` removes it. */
export async function changeSubscription(
  store: Store,
  playerId: string,
  endpoint: string,
  change: (subscription: Subscription) => Subscription | undefined,
): Promise<void> {
  await update(store, subscriptionsAt(playerId), (all = []) =>
    unlessEmpty(all.flatMap((each) => (each.endpoint === endpoint ? (change(each) ?? []) : each))),
  );
}

export async function presentSubscriptions(
  store: Store,
  playerId: string,
): Promise<PushSettings["subscriptions"]> {
  const subscriptions = await subscriptionsOf(store, playerId);
  return subscriptions.map(({ endpoint, games, reminder }) => ({ endpoint, games, reminder }));
}

function unlessEmpty(all: readonly Subscription[]): readonly Subscription[] | undefined {
  return all.length > 0 ? all : undefined;
}

import type { PushMessage } from "#api/push/message.ts";
import { nextLocalHour } from "../base/local-time.ts";
import { allDone } from "../base/tasks.ts";
import { HOUR, SECOND } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import { findPlayer } from "../players/player.ts";
import { pushToDevice } from "../players/push-to-device.ts";
import { changeSubscription, subscriptionsAt, subscriptionsOf } from "../players/subscriptions.ts";
import { streakOf } from "../results/streak.ts";

/** A reminder that can't be had within this long of its hour is left out. */
const REMINDER_LIFE = 2 * HOUR;

/** Reminds each device whose hour has come, unless the player has played a daily today. */
export async function sendReminders(services: Services, playerId: string): Promise<void> {
  const { store, now } = services;
  const [player, subscriptions, streak] = await Promise.all([
    findPlayer(store, playerId),
    subscriptionsOf(store, playerId),
    streakOf(services, playerId),
  ]);
  if (!player) return void (await store.remove(subscriptionsAt(playerId)));

  const message: PushMessage = { kind: "daily", streak: streak.current };
  const push = { message, topic: "daily", secondsToLive: REMINDER_LIFE / SECOND };
  await allDone(
    subscriptions.map(async (subscription) => {
      const { endpoint, reminder, remindAt } = subscription;
      if (!reminder || remindAt === null || remindAt > now()) return;
      const isTimely = nextLocalHour(reminder, now() - REMINDER_LIFE) <= now();
      const retryAt =
        isTimely && !streak.keptToday
          ? await pushToDevice(services, player, subscription, push)
          : null;
      const next = Math.min(retryAt ?? Infinity, nextLocalHour(reminder, now()));
      await changeSubscription(store, playerId, endpoint, (current) =>
        current.remindAt === remindAt ? { ...current, remindAt: next } : current,
      );
    }),
  );
}

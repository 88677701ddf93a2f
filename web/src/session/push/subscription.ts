import { DAY } from "#api/days.ts";
import * as t from "#text/session-push";
import { api } from "#web/platform/api.ts";
import { registerWorker } from "#web/platform/browser/service-worker.ts";
import {
  forgetDevice,
  NO_WISHES,
  readDevice,
  requestFor,
  saveDevice,
  subscribeBrowser,
} from "#web/service-worker/device.ts";
import { closeNotifications } from "#web/service-worker/notifications.ts";
import { asPlayer, session } from "../session.svelte.ts";
import { pushChoice, type Choice } from "./choice.svelte.ts";

const RENEW_AFTER_MS = DAY;

/** Addresses, time zones and players change without a word, so a choice is saved again daily. */
export async function renew(): Promise<void> {
  const { saved } = pushChoice;
  if (!saved) return;
  if (saved.playerId !== session.player?.id || Notification.permission !== "granted")
    return unsubscribe();
  const isFresh = Date.now() - saved.savedAt < RENEW_AFTER_MS;
  const [held, device] = await Promise.all([heldSubscription(), readDevice()]);
  const isSame = held && held.endpoint === device?.request.endpoint;
  if (!isFresh || !isSame || !session.token?.endsWith(saved.tokenEnd)) await save(saved);
}

/** The player has come to see for themselves. */
export async function closeNotification(tag: string): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration) await closeNotifications(registration, tag);
}

export async function save({ games, hour }: Choice): Promise<void> {
  const held = await browserSubscription();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const request = requestFor(held, { games, reminder: hour === null ? null : { hour, timeZone } });
  const [playerId, tokenEnd] = [session.player?.id ?? "", session.token?.slice(-6) ?? ""];
  await saveDevice(api, { playerId, request });
  pushChoice.saved = { games, hour, playerId, tokenEnd, savedAt: Date.now() };
}

/** One that the server doesn't know may be dead, or another player's, so it is made afresh. */
async function browserSubscription(): Promise<PushSubscription> {
  const [registration, { key, subscriptions }] = await Promise.all([
    registerWorker(),
    asPlayer(() => api.pushSettings()),
  ]);
  if (!registration) throw new Error(t.unavailable());
  const { pushManager } = registration;
  try {
    const held = await pushManager.getSubscription();
    if (held && subscriptions.some(({ endpoint }) => endpoint === held.endpoint)) return held;
    await held?.unsubscribe();
    return await subscribeBrowser(pushManager, key);
  } catch (cause) {
    throw new Error(t.unavailable(), { cause });
  }
}

async function heldSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

export async function unsubscribe(): Promise<void> {
  const held = await heldSubscription();
  if (held && pushChoice.saved?.playerId === session.player?.id)
    await api.subscribe(requestFor(held, NO_WISHES));
  await forgetDevice();
  await held?.unsubscribe();
  pushChoice.saved = null;
}

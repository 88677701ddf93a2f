// Shows what the server pushes, and follows a tap on it.
import { withoutLanguage } from "#api/languages.ts";
import type { PushMessage } from "#api/push/message.ts";
import { closeNotifications } from "./notifications.ts";
import { DAILY_TAG, wordPush } from "./push-wording.ts";
import { worker } from "./scope.ts";

worker.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(show(event.data.json() as PushMessage));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open((event.notification.data as { path: string }).path));
});

async function show(message: PushMessage): Promise<void> {
  const { title, body, tag, path } = wordPush(message);
  // Without `renotify`, one that replaces another would come silently.
  const options = { body, tag, data: { path }, icon: "/icon-192.png", renotify: true };
  // An iPhone replaces nothing by its tag. It also ends a subscription whose push shows nothing.
  await closeNotifications(worker.registration, tag).catch(() => undefined);
  await worker.registration.showNotification(title, options);

  // A page counts exactly. With none open, each match that has news stands for one.
  if (tag === DAILY_TAG || !("setAppBadge" in navigator)) return;
  const shown = await worker.registration.getNotifications();
  const matches = new Set([tag, ...shown.map((each) => each.tag)]);
  matches.delete(DAILY_TAG);
  await navigator.setAppBadge(matches.size).catch(() => undefined);
}

/** A tab that is on another page may be in the middle of a game, and is left there. */
async function open(path: string): Promise<void> {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = tabs.find(({ url }) => withoutLanguage(new URL(url).pathname) === path);
  await (there ? there.focus() : worker.clients.openWindow(path));
}

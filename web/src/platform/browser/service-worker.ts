import { dev } from "$app/environment";

/** Has the site kept for use with no network. Resolves once that is done, if it can be. */
export async function registerWorker(): Promise<ServiceWorkerRegistration | undefined> {
  // Plain HTTP has no workers, and a browser that blocks storage refuses them.
  if (dev || !("serviceWorker" in navigator)) return undefined;
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("/service-worker.js").catch(() => undefined);
  return registration && serviceWorker.ready;
}

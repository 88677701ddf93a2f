import { dev } from "$app/environment";
import { language } from "#text/language";

/** Has the site kept for use with no network. Resolves once that is done, if it can be. */
export async function registerWorker(): Promise<ServiceWorkerRegistration | undefined> {
  // Plain HTTP has no workers, and a browser that blocks storage refuses them.
  if (dev || !("serviceWorker" in navigator)) return undefined;
  const { serviceWorker } = navigator;
  // Each language has its own, which keeps that language's files and takes the last one's place.
  const script = language() === "en" ? "/service-worker.js" : `/service-worker.${language()}.js`;
  const registration = await serviceWorker.register(script).catch(() => undefined);
  return registration && serviceWorker.ready;
}

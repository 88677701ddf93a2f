// Lets the site open with no network. It keeps the site's own files, and no answer of the API.
import "./push.ts";
import "./resubscribe.ts";
import { dropOldReleases, findFile, findPage, keepIfWordList, keepRelease } from "./release.ts";
import { worker } from "./scope.ts";

/** On a line that is up but carries nothing, a kept page is better than a wait. */
const PAGE_WAIT_MS = 3000;

// A new release need not wait for tabs to close, since the files of the one before it stay.
worker.addEventListener("install", (event) => {
  event.waitUntil(keepRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/"))
    return;
  event.respondWith(
    request.mode === "navigate" ? answerPage(request) : answerFile(request, pathname),
  );
});

/** The network comes first, so that nobody who is online is left on an old release. */
async function answerPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const prompt = await Promise.race([
    fresh.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PAGE_WAIT_MS)),
  ]);
  return prompt && prompt.status < 500 ? prompt : ((await findPage(new URL(request.url))) ?? fresh);
}

async function answerFile(request: Request, path: string): Promise<Response> {
  return (await findFile(path)) ?? keepIfWordList(path, await fetch(request));
}

// Each release's files, in a cache of its own.
import { files, prerendered, version } from "$service-worker";
import { fileFor, movedTo, NOT_FOUND_FILE } from "#api/addresses.ts";

const PREFIX = "parlour-release-";
const CURRENT = PREFIX + version;

/** Written by `vite.config.ts`. */
const HASHED_LIST = "/_app/files.json";
const HASHED = /^\/_app\/immutable\//;
/** Files for crawlers and link previews, and the meanings of words, which the page keeps as it needs them. */
const NOT_KEPT = /^\/(meanings\/|preview|robots\.txt|sitemap)|\/-[a-z]/;
/** Few at a time, so that a move never queues behind them. */
const LANES = 3;

const UNHASHED = [...files, ...prerendered].filter((path) => !NOT_KEPT.test(path)).map(fileOf);
const PAGES = UNHASHED.filter((file) => file.endsWith(".html"));

/** Fails unless every file arrives. The next try goes on from where this one stopped. */
export async function keepRelease(): Promise<void> {
  const cache = await caches.open(CURRENT);
  const hashed = (await (await download(HASHED_LIST)).json()) as string[];
  const wanted = new Set([...UNHASHED, ...hashed]).values();

  async function lane(): Promise<void> {
    for (const path of wanted) {
      const kept = HASHED.test(path) ? await caches.match(path, { ignoreVary: true }) : undefined;
      await cache.put(path, kept ?? (await download(path)));
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
}

/** Spares the release before this one, whose scripts an open tab may yet ask for. */
export async function dropOldReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CURRENT);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

export async function findPage({ pathname, search }: URL): Promise<Response | undefined> {
  const moved = movedTo(pathname, search.slice(1));
  return moved ? Response.redirect(moved) : findFile(fileFor(pathname, PAGES));
}

/** Storage that fails must not take the site with it. */
export function findFile(path: string): Promise<Response | undefined> {
  const cacheName = HASHED.test(path) ? undefined : CURRENT;
  return caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);
}

function fileOf(path: string): string {
  if (path === "/") return "/index.html";
  return /\.\w+$/.test(path) ? path : `${path}.html`;
}

async function download(path: string): Promise<Response> {
  const response = await fetch(path, { priority: "low" });
  if (response.ok || (path === NOT_FOUND_FILE && response.status === 404)) return response;
  throw new Error(`${path} was answered with ${response.status}.`);
}

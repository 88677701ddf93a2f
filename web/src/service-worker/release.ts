// Each release's files in one language, in a cache of their own.
import { files, prerendered, version } from "$service-worker";
import { fileFor, fileIn, movedTo, NOT_FOUND_FILE } from "#api/addresses.ts";
import { languageOf, withLanguage, withoutLanguage } from "#api/languages.ts";
import { language } from "#text/language";

const PREFIX = "parlour-release-";
const CURRENT = `${PREFIX}${version}-${language()}`;

/** Written by `scripts/site/languages.ts`. */
const HASHED_LIST = `/_app/files.${language()}.json`;
const HASHED = /^\/_app\/immutable\//;
/** Files for crawlers and link previews, and the meanings of words, which the page keeps as it needs them. */
const NOT_KEPT = /^\/(meanings\/|preview|robots\.txt|sitemap)|\/-[a-z]/;
/** Few at a time, so that a move never queues behind them. */
const LANES = 3;

const ENGLISH = [...files, ...prerendered]
  .filter((path) => languageOf(path) === "en" && !NOT_KEPT.test(path))
  .map(fileOf);
const PAGES = ENGLISH.filter((file) => file.endsWith(".html"));
const UNHASHED = ENGLISH.map((file) =>
  /\.(html|webmanifest)$/.test(file) ? fileIn(language(), file) : file,
);

/** Fails unless every file arrives. The next try goes on from where this one stopped. */
export async function keepRelease(): Promise<void> {
  const cache = await caches.open(CURRENT);
  const hashed = (await (await download(HASHED_LIST)).json()) as string[];
  const wanted = new Set([...hashed, ...UNHASHED]).values();

  async function lane(): Promise<void> {
    for (const path of wanted) {
      const kept = HASHED.test(path) ? await caches.match(path, { ignoreVary: true }) : undefined;
      await cache.put(path, kept ?? (await download(path)));
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
}

/** Another language's word list is kept once it has been played. */
export function keepIfWordList(path: string, response: Response): Response {
  if (response.ok && path.includes("/only-")) {
    const copy = response.clone();
    caches
      .open(CURRENT)
      .then((cache) => cache.put(path, copy))
      .catch(() => undefined);
  }
  return response;
}

/** Spares the release before this one, whose scripts an open tab may yet ask for. */
export async function dropOldReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CURRENT);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/** In the language that is kept, whichever the address names. */
export async function findPage({ pathname, search }: URL): Promise<Response | undefined> {
  const path = withoutLanguage(pathname);
  const moved = movedTo(path, search.slice(1));
  if (moved) return Response.redirect(withLanguage(moved, languageOf(pathname)));
  const file = fileFor(path, PAGES);
  return findFile(PAGES.includes(file) ? fileIn(language(), file) : file);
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
  if (response.ok || (path.endsWith(NOT_FOUND_FILE) && response.status === 404)) return response;
  throw new Error(`${path} was answered with ${response.status}.`);
}

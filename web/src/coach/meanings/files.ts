import type { MeaningFile } from "#engines/adagrams/meaning-files.ts";
import { define } from "#engines/adagrams/meanings.ts";
import * as t from "#text/meanings";

const CACHE = "parlour-meanings";

export function lookUp(word: string): ReturnType<typeof define> {
  return define(word, fetchMeanings);
}

/** Fetches a file of meanings and keeps it, so that what was once looked up opens offline. */
async function fetchMeanings(file: number): Promise<MeaningFile> {
  const path = `/meanings/${file}.json`;
  // A page served without TLS has no caches, and a private window may refuse them.
  const kept = isSecureContext ? await caches.open(CACHE).catch(() => null) : null;
  const fresh = await fetch(path).catch(() => null);
  if (fresh?.ok) await kept?.put(path, fresh.clone()).catch(() => null);

  const response = fresh?.ok ? fresh : await kept?.match(path);
  if (!response) throw new Error(t.notFetched());
  return (await response.json()) as MeaningFile;
}

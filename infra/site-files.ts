import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { languageOf } from "#api/languages.ts";

/** Every file in this folder has a hash of its content in its name. */
export const ASSETS = "_app/immutable";

export const KEEP_FOR_EVER = "public, max-age=31536000, immutable";

/** The table of addresses, for CloudFront and the local gateway alike: the English pages that were built. */
export function pagesIn(site: string, folder = site): string[] {
  const pages = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = join(folder, entry.name);
    const path = `/${relative(site, file).replaceAll(sep, "/")}`;
    if (path === `/${ASSETS}` || languageOf(path.replace(/\.html$/, "")) !== "en") return [];
    if (entry.isDirectory()) return pagesIn(site, file);
    return path.endsWith(".html") ? [path] : [];
  });
  return pages.sort();
}

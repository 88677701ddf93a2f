// What an address leads to. CloudFront runs the text of the functions that are exported here, so they
// may name nothing but each other.

export const NOT_FOUND_FILE = "/404.html";

/**
 * The file that answers for an address, given the site's prerendered pages. A page named `-` stands
 * for every id in its folder, and `-yahtzee` for those whose link says `?game=yahtzee`.
 */
export function fileFor(path: string, pages: readonly string[], game?: string): string {
  if (/\.\w+$/.test(path)) return path;
  if (path === "/") return "/index.html";
  const exact = path.replace(/\/$/, "");
  const anyId = exact.replace(/[^/]+$/, "-");
  const files = [exact + ".html", anyId + (game || "") + ".html", anyId + ".html"];
  return files.find((file) => file !== "/index.html" && pages.includes(file)) || "/404.html";
}

/**
 * Where a page that is no more has gone, or `undefined` for any other address. `query` has no `?`,
 * and goes along.
 */
export function movedTo(path: string, query?: string): string | undefined {
  const moves: Record<string, string> = {
    "/puzzles": "/learn",
    "/tools": "/learn#tools",
    "/challenges": "/friends?start=challenge",
    "/parties": "/friends?start=party",
    "/leagues": "/friends?start=league",
    "/leaderboards/mastermind/all-time": "/leaderboards/mastermind/average",
  };
  const target = moves[path.replace(/\/$/, "")];
  if (!target || !query) return target;
  return target.replace(/^[^#]+/, (page) => page + (page.includes("?") ? "&" : "?") + query);
}

/** The translation of an English page's file. */
export function fileIn(language: string, file: string): string {
  if (language === "en") return file;
  return file === "/index.html" ? "/" + language + ".html" : "/" + language + file;
}

/** `/de/daily`, for `/daily`. English has no prefix. */
export function addressIn(language: string, address: string): string {
  return language === "en" ? address : "/" + language + address.replace(/^\/(?![^?#])/, "");
}

export const LANGUAGE_COOKIE = {
  name: "parlour-language",
  attributes: "Path=/; Max-Age=31536000; SameSite=Lax",
} as const;

export interface Visit {
  readonly path: string;
  /** As it was sent, without its `?`. */
  readonly query: string;
  /** The value of the language cookie, or "". */
  readonly remembered: string;
  /** The `Accept-Language` header, or "". */
  readonly accepted: string;
}

export type Destination =
  | { readonly file: string }
  | { readonly status: number; readonly location: string; readonly remember?: string };

/** What a request for a page gets. `pages` are the English ones, and `languages` begin with `en`. */
export function destinationOf(
  visit: Visit,
  pages: readonly string[],
  languages: readonly string[],
): Destination {
  if (/\.\w+$/.test(visit.path)) return { file: visit.path };
  const named = languages.slice(1).find((code) => visit.path.split("/")[1] === code);
  const path = named ? visit.path.slice(named.length + 1) || "/" : visit.path;

  const chosen = parameterOf(visit.query, "lang");
  if (languages.includes(chosen)) {
    const kept = visit.query.split("&").filter((pair) => !pair.startsWith("lang="));
    // Two slashes would begin another site's address.
    const page = path.replace(/^[/\\]+/, "/") + (kept.length > 0 ? "?" + kept.join("&") : "");
    return { status: 302, location: addressIn(chosen, page), remember: chosen };
  }

  const moved = movedTo(path, visit.query);
  if (moved) return { status: 301, location: addressIn(named || "en", moved) };
  const file = fileFor(path, pages, parameterOf(visit.query, "game"));
  return { file: fileIn(named || ownLanguageOf(visit, languages), file) };
}

/** Browsers list the languages that they accept with the most wanted first. */
export function ownLanguageOf(visit: Visit, languages: readonly string[]): string {
  const wishes = [visit.remembered].concat(visit.accepted.toLowerCase().split(","));
  const codes = wishes.map((wish) => wish.trim().replace(/[-;].*/, ""));
  return codes.find((code) => languages.includes(code)) || "en";
}

export function parameterOf(query: string, name: string): string {
  const pair = query.split("&").find((each) => each.startsWith(name + "="));
  return pair ? pair.slice(name.length + 1) : "";
}

export const NOT_FOUND_FILE = "/404.html";

/**
 * The file that answers for an address, given the site's prerendered pages. A page named `-` stands
 * for every id in its folder, and `-yahtzee` for those whose link says `?game=yahtzee`. CloudFront runs
 * this function's text, so it may name nothing outside it.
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
 * and goes along. CloudFront runs this function's text too.
 */
export function movedTo(path: string, query = ""): string | undefined {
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

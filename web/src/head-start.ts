// Runs while the rest of the site is still on its way, and asks for what the first page will need.
// So it imports nothing that imports Svelte. The page asks again, and reports any failure.
import { loadGameUi } from "./games/load.ts";
import { api } from "./lib/api.ts";
import { matchPath } from "./lib/paths.ts";
import { ROUTES } from "./routes.ts";

const { pathname, search } = location;
const id = matchPath("/match/:id", pathname)?.id;
const game = matchPath("/play/:game", pathname)?.game;

/** For a visit that begins at a match. */
export const firstMatch = id ? api.match(id).catch(() => null) : null;

void Promise.allSettled([
  ROUTES.find(({ path }) => matchPath(path, pathname))?.load(),
  firstMatch?.then((match) => match && loadGameUi(match.game)),
  id && /replay|review/.test(search) && import("./pages/match/replay/index.ts"),
  game && loadGameUi(game),
]);

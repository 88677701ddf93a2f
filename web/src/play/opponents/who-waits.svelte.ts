// Whether a stranger waits to play. The answers are the same for everyone, so they can be cached,
// and the player's own search or offer is left out here.
import type { MatchOrigin } from "#api";
import type { GameId } from "#rules";
import { api } from "#web/platform/api.ts";
import { fresh } from "#web/platform/loading/fresh.svelte.ts";
import type { Resource } from "#web/platform/loading/resource.svelte.ts";
import { openGames } from "../open-games/open-games.svelte.ts";
import { searching } from "./searching.svelte.ts";

const EVERY_MS = { quick: 10_000, offer: 60_000 };

/** A page that has been left open for this long asks no more often than it does for offers. */
const IDLE_MS = 300_000;

/** Every game's tile shares one request. */
let offers: ReturnType<typeof api.openOffers> | undefined;

export function watchSearchers(game: GameId): () => boolean {
  const searcher = watch(game, "quick", async () => {
    const { waiting } = await api.searchers(game);
    searching.reread();
    return waiting > 0 && !searching.game;
  });
  return () => searcher.value === true && !searching.game;
}

export function watchOffer(game: GameId): Resource<boolean> {
  return watch(game, "offer", async () => {
    offers ??= api.openOffers().finally(() => (offers = undefined));
    return (await offers).games.includes(game);
  });
}

function watch(
  game: GameId,
  origin: MatchOrigin & keyof typeof EVERY_MS,
  isAnyone: () => Promise<boolean>,
): Resource<boolean> {
  const idleAt = Date.now() + IDLE_MS;

  async function isAnother(): Promise<boolean> {
    await new Promise((resolve) => setTimeout(resolve, searching.echoMs()));
    if (!(await isAnyone())) return false;
    await openGames.reload();
    const isOwn = openGames.matches?.some(
      (match) => match.game === game && match.origin === origin && match.status.phase === "waiting",
    );
    return !isOwn && !openGames.hasFailed;
  }

  // Nobody asked for this news, so nobody is told that it could not be had.
  return fresh(() => isAnother().catch(() => false), {
    everyMs: () => EVERY_MS[Date.now() < idleAt ? origin : "offer"],
  });
}

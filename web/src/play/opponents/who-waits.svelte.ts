// Whether a stranger waits to play. The answers are the same for everyone, so they can be cached,
// and the player's own search or offer is left out here.
import type { MatchOrigin } from "#api";
import type { GameId } from "#rules";
import { cardOf } from "#web/games/cards.ts";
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

/** The rated games are those that can't be played alone. Asking the rules would load them all. */
export function hasLiveSearch(game: GameId): boolean {
  return cardOf(game).quickSeats.length > 1;
}

/** Says of a game that someone is searching, or else that an offer is open. */
export function watchWaiting(game: GameId): {
  readonly text: string | undefined;
  readonly isOffer: boolean;
} {
  const offer = watchOffer(game);
  const searcher = hasLiveSearch(game)
    ? watch(game, "quick", async () => {
        const { waiting } = await api.searchers(game);
        searching.reread();
        return waiting > 0 && !searching.game;
      })
    : undefined;
  const isSearched = (): boolean => searcher?.value === true && !searching.game;
  return {
    get text() {
      if (isSearched()) return "Someone is waiting";
      return offer.value ? "Offer: a day a move" : undefined;
    },
    get isOffer() {
      return offer.value === true && !isSearched();
    },
  };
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

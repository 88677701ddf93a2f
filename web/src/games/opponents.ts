// "Find an opponent": a live search where the game has one, and otherwise an offer.
import type { GameId } from "#rules";
import * as t from "#text/measures";
import { watchOffer, watchSearchers } from "#web/play/opponents/who-waits.svelte.ts";
import { startQuickMatch } from "#web/play/quick-match.ts";
import { cardOf } from "./cards.ts";

/** The rated games are those that can't be played alone. Asking the rules would load them all. */
export function hasLiveSearch(game: GameId): boolean {
  return cardOf(game).quickSeats.length > 1;
}

export async function findOpponent(game: GameId): Promise<void> {
  if (hasLiveSearch(game)) await startQuickMatch(game);
  else await (await import("#web/play/opponents/offer.ts")).openOffer(game);
}

/** Says of a game that someone is searching, or else that an offer is open. */
export function watchWaiting(game: GameId): {
  readonly text: string | undefined;
  readonly isOffer: boolean;
} {
  const offer = watchOffer(game);
  const isSearched = hasLiveSearch(game) ? watchSearchers(game) : () => false;
  return {
    get text() {
      if (isSearched()) return t.someoneWaits();
      return offer.value ? t.offerOpen() : undefined;
    },
    get isOffer() {
      return offer.value === true && !isSearched();
    },
  };
}

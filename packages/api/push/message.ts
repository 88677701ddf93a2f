import type { GameId } from "#rules";

/** Why a player is told of a match. `joined` is a seat taken in a game that has yet to start. */
export type MatchNews = "turn" | "joined" | "started" | "rematch" | "clock";

/** What a push carries: codes and facts, which the service worker puts into words. */
export type PushMessage =
  | {
      readonly kind: MatchNews;
      readonly matchId: string;
      readonly game: GameId;
      /** The other people in the match. */
      readonly names: readonly string[];
      readonly secondsLeft: number;
    }
  | { readonly kind: "daily"; readonly streak: number };

export const MAX_SUBSCRIPTIONS = 5;

import type { Match, MatchSummary } from "#api";
import { api } from "#web/platform/api.ts";
import { asAnyone, session } from "#web/session/session.svelte.ts";
import type { Ending } from "./endings.ts";
import { gamesInPlay, noteSeen } from "./games-in-play.ts";

/** The player's unfinished games: one list for Continue, the tab's title and the app's badge. */
class OpenGames {
  /** `undefined` until they have loaded. */
  matches = $state.raw<readonly MatchSummary[]>();
  hasFailed = $state(false);
  /** The last game with others that was on screen, as its page had it. */
  visited = $state.raw<Match>();
  /** Games that have ended while the player was elsewhere, until they have been told. */
  ended = $state.raw<readonly Ending[]>([]);

  #loading: Promise<void> | undefined;
  #isStale = false;

  /** Calls that come while it is loading share one more request. Never rejects. */
  readonly reload = (): Promise<void> => {
    this.#isStale = true;
    return (this.#loading ??= this.#load().finally(() => (this.#loading = undefined)));
  };

  async #load(): Promise<void> {
    // Callers of the same moment share the first request too, and no effect depends on this.
    await Promise.resolve();
    while (this.#isStale) {
      this.#isStale = false;
      try {
        await session.settled();
        const matches = await asAnyone(async () => (session.player ? api.openMatches() : []));
        noteSeen(matches);
        const gone = gamesInPlay().filter((id) => !matches.some((match) => match.id === id));
        this.matches = matches;
        this.ended =
          gone.length > 0 ? await (await import("./endings.ts")).endingsOf(gone, this.ended) : [];
        this.hasFailed = false;
      } catch {
        this.hasFailed = true;
      }
    }
  }
}

export const openGames = new OpenGames();

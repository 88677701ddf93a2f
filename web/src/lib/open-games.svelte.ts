import type { Match, MatchSummary } from "#api";
import { ApiError } from "#api/transport.ts";
import { api } from "./api.ts";
import { forgetGame, gamesInPlay, noteSeen } from "./games-in-play.ts";
import { asAnyone, session } from "./session.svelte.ts";

const ENDINGS_TOLD = 8;

/** The player's unfinished games: one list for Continue, the tab's title and the app's badge. */
class OpenGames {
  /** `undefined` until they have loaded. */
  matches = $state.raw<readonly MatchSummary[]>();
  hasFailed = $state(false);
  /** The last game with others that was on screen, as its page had it. */
  visited = $state.raw<Match>();
  /** Games that have ended while the player was elsewhere, until they have been told. */
  ended = $state.raw<readonly MatchSummary[]>([]);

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
        [this.matches, this.ended] = [matches, await this.#endedBeside(matches)];
        this.hasFailed = false;
      } catch {
        this.hasFailed = true;
      }
    }
  }

  async #endedBeside(open: readonly MatchSummary[]): Promise<MatchSummary[]> {
    const gone = gamesInPlay().filter((id) => !open.some((match) => match.id === id));
    const read = (id: string): Promise<MatchSummary | undefined> =>
      api.match(id, undefined, { away: true }).catch((error: unknown) => {
        if (error instanceof ApiError && !error.isTransient) forgetGame(id);
        return undefined;
      });
    const matches = await Promise.all(
      gone.slice(0, ENDINGS_TOLD).map((id) => this.ended.find((it) => it.id === id) ?? read(id)),
    );
    const found = matches.filter((match) => match !== undefined);
    noteSeen(found.filter(({ status }) => status.phase !== "over"));
    // The player may have watched one end meanwhile.
    return found.filter(({ id, status }) => status.phase === "over" && gamesInPlay().includes(id));
  }
}

export const openGames = new OpenGames();

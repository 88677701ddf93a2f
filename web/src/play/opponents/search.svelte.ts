// A search for an opponent, which goes on behind whatever page is open.
import { page } from "$app/state";
import type { Match } from "#api";
import { QUICK_MATCH } from "#api/limits.ts";
import { isSearch } from "#api/matches/turns.ts";
import { ApiError } from "#api/transport.ts";
import type { GameId } from "#rules";
import * as t from "#text/play";
import { api } from "#web/platform/api.ts";
import { waitFor } from "#web/platform/browser/wait-for.ts";
import { messageOf } from "#web/platform/loading/faults.ts";
import { toast } from "#web/ui/toasts.svelte.ts";
import { openMatch } from "../start.ts";
import { searching } from "./searching.svelte.ts";

const LONGEST_SEARCH_MINUTES = 30;

/** Once two are paired, the other's answer starts a clock, so it is looked for more often. */
const PAUSE_MS = { alone: QUICK_MATCH.askEverySeconds * 1000, paired: 1000 };

export interface Pairing {
  readonly matchId: string;
  /** By the server's clock. */
  readonly answerBy: number;
  readonly hasAccepted: boolean;
}

class Search {
  /** The newest that the server has said of the search's lobby, or of the game that it became. */
  latest = $state.raw<Match>();
  readonly pairing = $derived(searching.game && this.latest && pairingIn(this.latest));

  #isRunning = false;
  #wasAcceptedHere = false;

  begin(lobby: Match): void {
    if (searching.game !== lobby.game) searching.note(lobby.game);
    this.latest = lobby;
  }

  /** Keeps the search alive until it ends, here or in another tab. */
  async run(): Promise<void> {
    if (this.#isRunning) return;
    this.#isRunning = true;
    for (let game; (game = this.#gameToAskFor());) {
      await this.#ask(game).catch((error: unknown) => {
        if (!(error instanceof ApiError && error.isTransient)) void this.#giveUp(messageOf(error));
      });
      // A hidden tab's repeating timer may run once a minute, but not one that follows an answer.
      if (searching.game)
        await waitFor(PAUSE_MS[this.pairing ? "paired" : "alone"], document, "visibilitychange");
    }
    this.#isRunning = false;
    await this.#leaveLobby();
  }

  async accept(): Promise<void> {
    if (!this.pairing) return;
    this.#wasAcceptedHere = true;
    await this.#takeIn(await api.join(this.pairing.matchId));
  }

  readonly stop = (): Promise<void> => {
    searching.end();
    return this.#leaveLobby();
  };

  #gameToAskFor(): GameId | undefined {
    searching.reread();
    const { game, since } = searching;
    if (game && !this.pairing && Date.now() > since + LONGEST_SEARCH_MINUTES * 60_000)
      void this.#giveUp(t.nobodyCame({ minutes: LONGEST_SEARCH_MINUTES }));
    else if (game) searching.note(game, since);
    return searching.game;
  }

  async #ask(game: GameId): Promise<void> {
    const { pairing } = this;
    const match = await (pairing
      ? api.match(pairing.matchId)
      : api.quickMatch(game, { askFirst: true }));
    await this.#takeIn(match);
    if (!pairing || !searching.game) return;
    const wasMissed = !pairing.hasAccepted && api.serverNow() >= pairing.answerBy;
    if (wasMissed) await this.#giveUp(t.missedOpponent());
    else if (!this.pairing) toast(t.notAccepted());
  }

  async #takeIn(match: Match): Promise<void> {
    const before = this.latest;
    if (match.id === before?.id && match.version < before.version) return;
    this.latest = match;
    const hasStarted =
      match.status.phase === "playing" && !(before?.id === match.id && before.view);
    if (!match.view) return;
    if (searching.game) searching.end();
    if (hasStarted) await this.#goTo(match);
  }

  /** Of several tabs, only the one that the player is using goes to the game. */
  async #goTo(match: Match): Promise<void> {
    const isInUse = this.#wasAcceptedHere || !document.hidden;
    this.#wasAcceptedHere = false;
    if (!isInUse || page.params["id"] === match.id) return;
    await openMatch(match, { replace: document.querySelector("[data-lobby=searching]") !== null });
  }

  #giveUp(why: string): Promise<void> {
    toast(`${why} ${t.searchStopped()}`);
    return this.stop();
  }

  /** The game may have started at the last moment. If the site can't be told, the lobby lapses. */
  async #leaveLobby(): Promise<void> {
    const lobby = this.latest;
    if (!lobby || !isSearch(lobby)) return;
    const match = await api
      .cancel(lobby.id)
      .catch(() => api.match(lobby.id))
      .catch(() => undefined);
    if (this.latest?.id !== lobby.id) return;
    if (match) await this.#takeIn(match);
    else this.latest = undefined;
  }
}

function pairingIn({ id, status, seat }: Match): Pairing | undefined {
  if (status.phase !== "waiting" || !status.heldFor || !status.expiresAt) return undefined;
  const hasAccepted = !status.heldFor.some((held) => held === seat);
  return { matchId: id, answerBy: Date.parse(status.expiresAt), hasAccepted };
}

export const search = new Search();

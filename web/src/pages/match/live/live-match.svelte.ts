import type { Match, MoveRequest } from "#api";
import { randomId } from "#api/client.ts";
import { ApiError, backOff } from "#api/transport.ts";
import type { AnyMove } from "#rules";
import type { GameUi } from "#web/games/game-ui.ts";
import { api } from "#web/lib/api.ts";
import { messageOf } from "#web/lib/resource.svelte.ts";
import { asAnyone } from "#web/lib/session.svelte.ts";
import { Playback } from "./playback.svelte.ts";
import { waitFor } from "./waiting.ts";

const FIRST_RETRY_MS = 200;

/** A match as the server has it: sends this device's moves, and takes in everyone else's. */
export class LiveMatch {
  readonly ui: GameUi;
  readonly playback: Playback;
  /** The newest that the server has told of. What is on screen may be behind it. */
  latest: Match;
  isOffline = $state(false);

  #unanswered = $state(0);
  #outbox: Promise<unknown> = Promise.resolve();
  #heard = 0;
  #isClosed = false;

  constructor(match: Match, ui: GameUi) {
    this.ui = ui;
    this.latest = $state.raw(match);
    this.playback = new Playback(match, ui);
  }

  get busy(): boolean {
    return this.#unanswered > 0 || this.playback.isCatchingUp;
  }

  /** Takes an answer of the server's, unless a newer one has overtaken it. */
  accept(match: Match): void {
    this.isOffline = false;
    if (this.#isClosed || match.version < this.latest.version) return;
    this.latest = match;
    this.playback.show(match);
  }

  readonly hear = (version: number): void => {
    this.#heard = Math.max(this.#heard, version);
    // A move of our own rings too, and its answer is already on the way.
    if (this.#unanswered === 0 && this.#heard > this.latest.version) void this.look();
  };

  readonly look = async (): Promise<void> => {
    try {
      this.accept(await asAnyone(() => api.match(this.latest.id)));
    } catch (error) {
      this.isOffline = isTransient(error);
    }
  };

  /** Resolves to `null` once the move is played, or to the reason for its refusal. */
  readonly play = async (move: AnyMove): Promise<string | null> => {
    const { status, seat } = this.playback.match;
    if (status.phase !== "playing" || seat === null) return "This game is not waiting for a move.";

    const request = { id: randomId(), seat, step: status.step, move: { ...move } };
    this.#unanswered++;
    const sent = this.#outbox.then(() => this.#send(request));
    this.#outbox = sent;
    const refusal = await sent;
    this.#unanswered--;
    this.hear(this.#heard);
    return refusal;
  };

  close(): void {
    this.#isClosed = true;
    this.playback.skip();
  }

  /** Sends one move until it is answered. Its id stays the same, so it counts once. */
  async #send(request: MoveRequest): Promise<string | null> {
    for (let attempt = 1; !this.#isClosed; attempt++) {
      try {
        this.accept(await api.move(this.latest.id, request));
        return null;
      } catch (error) {
        this.isOffline = isTransient(error);
        if (!this.isOffline) return this.#refused(error);
        await waitFor(backOff(FIRST_RETRY_MS, attempt), window, "online");
      }
    }
    return null;
  }

  async #refused(error: unknown): Promise<string> {
    this.playback.retract();
    // Anything but a move against the rules means that this page is out of date.
    if (error instanceof ApiError && error.status !== 422) await this.look();
    return messageOf(error);
  }
}

function isTransient(error: unknown): boolean {
  return error instanceof ApiError && error.isTransient;
}

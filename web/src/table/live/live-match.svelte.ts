import type { Match, MoveRequest } from "#api";
import { backOff, mayBePause, type ApiError } from "#api/transport.ts";
import { millisecondsLeft } from "#referee/clock.ts";
import { cameTooLate, mayPass } from "#referee/delivery.ts";
import type { Following, Referee } from "#referee/referee.ts";
import { isToMove } from "#referee/seats.ts";
import { requestFor, stepOf, Tracker } from "#referee/tracker.ts";
import type { AnyMove } from "#rules";
import * as t from "#text/table";
import type { GameUi } from "#web/games/game-ui.ts";
import { waitFor } from "#web/platform/browser/wait-for.ts";
import { messageOf } from "#web/platform/loading/faults.ts";
import { addToNote, noteOf } from "#web/play/table-notes.ts";
import { dropUnsent, keepUnsent, unsentMoves } from "#web/play/unsent-moves.ts";
import { presses } from "#web/ui/presses/guard.ts";
import { isOneDevice } from "../seating.ts";
import { Playback } from "./playback.svelte.ts";

const FIRST_RETRY_MS = 200;
/** A move that has had no answer for this long is said to be on its way. */
const SLOW_MS = 2000;

/** A match as its referee has it: sends this device's moves, and takes in everyone else's. */
export class LiveMatch {
  readonly referee: Referee;
  readonly ui: GameUi;
  readonly playback: Playback;
  /** The newest that the referee has told of. What is on screen may be behind it. */
  latest: Match;
  /** Why the referee can't be heard, if it can't. */
  trouble = $state.raw<ApiError | null>(null);
  isSlow = $state(false);
  /** Why a move that had to wait was not played. The board that made it may be long gone. */
  lostMove = $state<string | null>(null);
  /** Counts up, so that the table can be set afresh for a position that it has been past. */
  undos = $state(0);
  /** Counts the turns that were taken from this device: by the clock, a rival or the host. */
  interruptions = $state(0);

  readonly #tracker: Tracker;
  readonly #wakings = new EventTarget();
  readonly #closing = new AbortController();
  #following: Following | undefined;
  #unanswered = $state(0);
  #outbox: Promise<unknown> = Promise.resolve();
  #isResigning = false;
  #hasResigned = false;

  constructor(referee: Referee, match: Match, ui: GameUi) {
    this.referee = referee;
    this.ui = ui;
    this.latest = $state.raw(match);
    this.playback = new Playback(match, ui);
    this.#tracker = new Tracker(referee, match);
    this.#tracker.onChange(() => this.#takeIn());
  }

  /** A pause puts the deadline off, by how much nobody yet knows. */
  get isClockUnknown(): boolean {
    return mayBePause(this.trouble);
  }

  get hasUnsentMove(): boolean {
    return this.#unanswered > 0;
  }

  get busy(): boolean {
    return this.hasUnsentMove || this.playback.isCatchingUp;
  }

  /** What the board had half made of its move at this step, before a reload too. */
  get draft(): unknown {
    const { match } = this.playback;
    const { draft } = noteOf(match.id);
    const isOwn = draft?.step === stepOf(match) && (draft.seat ?? match.seat) === match.seat;
    return isOwn ? draft.value : undefined;
  }

  set draft(value: unknown) {
    const { match } = this.playback;
    if (value === (this.draft ?? "")) return;
    addToNote(match.id, { draft: { step: stepOf(match), seat: match.seat, value } });
  }

  /** Starts to follow the match, and sends what an earlier page could not. */
  open(): void {
    this.#following = this.referee.follow(this.#tracker);
    for (const { matchId, request } of unsentMoves()) {
      if (matchId === this.latest.id) void this.#enqueue(request, true);
    }
  }

  close(): void {
    this.#closing.abort();
    this.#following?.stop();
    this.playback.skip();
    presses.release();
  }

  /** Takes an answer that came another way, unless a newer one has overtaken it. */
  accept(match: Match): void {
    this.#tracker.accept(match);
  }

  readonly refresh = (): Promise<void> => this.#tracker.refresh();

  /** The network or the player is back. */
  readonly wake = (): void => {
    this.#following?.reconnect?.();
    this.#wakings.dispatchEvent(new Event("wake"));
    void this.refresh();
  };

  /** Resolves to `null` once the move is played, or to the reason for its refusal. */
  readonly play = async (move: AnyMove): Promise<string | null> => {
    const { match } = this.playback;
    if (match.status.phase !== "playing" || match.seat === null) return t.notWaitingForMove();

    const request = requestFor(match, move);
    keepUnsent({ matchId: match.id, game: match.game, request });
    if (this.ui.isRoutine?.(move)) presses.allowRepeat();
    else presses.hold();
    this.lostMove = null;
    return this.#enqueue(request, false);
  };

  /** Sent once, ahead of any move, and never later: by then the player may think otherwise. */
  async resign(): Promise<void> {
    presses.hold();
    this.#isResigning = true;
    try {
      await this.#tracker.send(requestFor(this.playback.match, { type: "resign" }));
    } catch (error) {
      throw mayPass(error) ? new Error(`${t.notResigned()}  ${messageOf(error)}`) : error;
    } finally {
      this.#isResigning = false;
      presses.release();
    }
    this.#hasResigned = true;
    this.#wakings.dispatchEvent(new Event("wake"));
  }

  /** Resolves to whether there was a move to take back. */
  async undo(): Promise<boolean> {
    presses.hold();
    this.#unanswered++;
    const match = await this.referee.undo?.(this.latest.id).catch(() => undefined);
    this.#unanswered--;
    if (!match) return false;
    addToNote(match.id, { draft: null });
    this.playback.jumpTo(match);
    this.latest = match;
    this.accept(match);
    this.undos++;
    return true;
  }

  #takeIn(): void {
    const { latest, failure } = this.#tracker;
    this.trouble = mayPass(failure) ? failure : null;
    if (this.#closing.signal.aborted) return;
    if (isOneDevice(latest)) addToNote(latest.id, { seat: latest.seat });
    if (this.#isTurnTakenBy(latest)) this.interruptions++;
    if (latest.version < this.latest.version) this.playback.jumpTo(latest);
    this.latest = latest;
    this.playback.show(latest);
  }

  #isTurnTakenBy(next: Match): boolean {
    const before = this.latest;
    if (!isToMove(before, before.seat) || stepOf(next) === stepOf(before)) return false;
    const isOwnDoing = this.hasUnsentMove || this.#isResigning;
    return !isOwnDoing || millisecondsLeft(before, this.referee.now()) === 0;
  }

  /** Moves go one at a time, in order. */
  async #enqueue(request: MoveRequest, wasKept: boolean): Promise<string | null> {
    const { match } = this.playback;
    if (request.step === stepOf(match) && request.seat === match.seat) {
      this.playback.predict(request.move as unknown as AnyMove);
    }
    this.#unanswered++;
    const sent = this.#outbox.then(() => this.#send(request, wasKept));
    this.#outbox = sent;
    const refusal = await sent;
    this.#unanswered--;
    return refusal;
  }

  /** A move that is unanswered when the table closes stays kept, for the next page to send. */
  async #send(request: MoveRequest, wasKept: boolean): Promise<string | null> {
    const { signal } = this.#closing;
    let hasWaited = wasKept;
    const timer = setTimeout(() => (this.isSlow = hasWaited = true), SLOW_MS);
    const beforeResending = async (_: ApiError, attempt: number): Promise<void> => {
      hasWaited = true;
      await waitFor(backOff(FIRST_RETRY_MS, attempt), this.#wakings, "wake");
      signal.throwIfAborted();
    };
    try {
      signal.throwIfAborted();
      await this.#tracker.deliver(request, beforeResending);
      dropUnsent(request);
      return null;
    } catch (error) {
      if (signal.aborted) return null;
      dropUnsent(request);
      this.playback.retract();
      if (hasWaited && cameTooLate(error) && !this.#hasResigned) {
        this.lostMove = t.moveTooLate();
      } else if (wasKept) {
        this.lostMove = `${t.moveNotPlayed()}  ${messageOf(error)}`;
      }
      return messageOf(error);
    } finally {
      clearTimeout(timer);
      this.isSlow = false;
    }
  }
}

import type { Match } from "#api";
import type { AnyMove } from "#rules";
import type { Frame, GameUi, Position } from "#web/games/game-ui.ts";
import { prefersReducedMotion } from "#web/platform/browser/motion.ts";
import { waitFor } from "#web/platform/browser/wait-for.ts";
import { positionOf } from "../seating.ts";

/**
 * What is on screen. One answer of the server's may hold several moves, so this trails behind it
 * and shows them one at a time.
 */
export class Playback {
  /** The last state of the match that has been shown in full. */
  match: Match;
  isCatchingUp = $state(false);

  /** Stands in for the match's own view: a move not yet answered, or a step on the way. */
  #frame = $state.raw<Frame | null>(null);
  #target: Match;
  #heldUntil = 0;
  #isSkipping = false;
  readonly #ui: GameUi;
  readonly #skips = new EventTarget();

  readonly position: Position | null = $derived.by(() => {
    const position = positionOf(this.match);
    if (!position || !this.#frame) return position;
    return { ...position, view: this.#frame.view, toMove: this.#frame.toMove };
  });

  constructor(match: Match, ui: GameUi) {
    this.match = $state.raw(match);
    this.#target = match;
    this.#ui = ui;
  }

  /** Shows a move before the server has answered, if the game can tell what it will do. */
  predict(move: AnyMove): void {
    const { view, seat } = this.position ?? { view: null, seat: null };
    const frame = view && seat !== null && this.#ui.predict?.(view, seat, move);
    if (frame && !this.isCatchingUp) this.#hold(frame);
  }

  retract(): void {
    if (!this.isCatchingUp) this.#frame = null;
  }

  show(match: Match): void {
    this.#target = match;
    if (this.isCatchingUp) return;
    // Names can change while the game does not. Its view then stays the same object.
    if (isSameState(match, this.match)) this.match = { ...match, view: this.match.view };
    else void this.#catchUp();
  }

  /** For a position that lies behind the one on the screen, with no way there to show. */
  jumpTo(match: Match): void {
    [this.#target, this.match, this.#frame] = [match, match, null];
  }

  readonly skip = (): void => {
    this.#isSkipping = this.isCatchingUp;
    this.#skips.dispatchEvent(new Event("skip"));
  };

  async #catchUp(): Promise<void> {
    this.isCatchingUp = true;
    while (!isSameState(this.#target, this.match)) {
      const [before, next] = [this.position?.view, this.#target];
      const frames = (before && next.view && this.#ui.between?.(before, next.view)) ?? [];
      for (const frame of frames) {
        await this.#release();
        if (!this.#isSkipping) this.#hold(frame);
      }
      await this.#release();
      [this.match, this.#frame] = [next, null];
    }
    [this.isCatchingUp, this.#isSkipping] = [false, false];
  }

  #hold(frame: Frame): void {
    this.#frame = frame;
    // With nothing moving, only the time to read it is needed.
    this.#heldUntil = performance.now() + frame.holdMs / (prefersReducedMotion() ? 2 : 1);
  }

  /** Waits until the frame on screen has had its time, unless nobody is looking. */
  async #release(): Promise<void> {
    const left = this.#heldUntil - performance.now();
    if (left > 0 && !this.#isSkipping && !document.hidden) await waitFor(left, this.#skips, "skip");
    this.#heldUntil = 0;
  }
}

function isSameState(one: Match, other: Match): boolean {
  return one.version === other.version && one.seat === other.seat;
}

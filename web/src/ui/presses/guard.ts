/** The longest that systems allow between the two halves of a double click. */
const DOUBLE_TAP_MS = 500;
/** How far apart those two halves can land. */
const DOUBLE_TAP_PX = { mouse: 6, finger: 40 };
/** Nobody reacts to what they see in less. */
const REACTION_MS = 250;
/** A dialog that takes the focus has to be read, and not only seen. */
const READING_MS = 750;
/** What appears this soon after a press, or after its answer, is taken for its effect. */
const EFFECT_MS = 1000;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly by: keyof typeof DOUBLE_TAP_PX;
  /** The edges of the control there. `null` for a tap that missed every control. */
  readonly area: Pick<DOMRect, "left" | "right" | "top" | "bottom"> | null;
}

export interface Press {
  /** When it was made, which a busy page may hear of much later. */
  readonly at: number;
  readonly place: Tap | { readonly key: string };
  /** What it would work. A key that only types, or is a shortcut, has none. */
  readonly control?:
    | undefined
    | {
        readonly element: object;
        /** It tells a control from the one that it was a moment ago. */
        readonly text: string;
        readonly isInDialog: boolean;
      };
  /** When that control came under the finger or the focus, if it was not the player who went to it. */
  readonly arrivedAt?: number | undefined;
  /** Whether it came by no press of theirs, as when a clock ends. */
  readonly isSurprise?: boolean | undefined;
}

interface Admitted {
  readonly press: Press;
  /** `Infinity` while the position that it changes is yet to be shown. */
  shownAt?: number;
  isRoutine?: boolean;
}

/**
 * Lets a press act only on what the player could have seen. It stops the second half of a double
 * tap once the first has changed what lies there, and a press on a control that has only just come.
 * Any other press goes through at once, so that fast play is not held up.
 */
export class PressGuard {
  #last: Admitted | undefined;

  admits(press: Press): boolean {
    if (this.#isRepeat(press) || isUnseen(press, this.#last?.press)) return false;
    this.#last = { press };
    return true;
  }

  /** The last press is changing the position, though its control may look the same. */
  hold(): void {
    if (this.#last) this.#last.shownAt = Infinity;
  }

  /** The new position is on the screen. */
  release(): void {
    if (this.#last?.shownAt === Infinity) this.#last.shownAt = performance.now();
  }

  /** The last press has changed the position at once, though its control may look the same. */
  settle(): void {
    this.hold();
    this.release();
  }

  /** The last press leaves nothing new to see, so the same may follow at once, except into a dialog. */
  allowRepeat(): void {
    if (this.#last) this.#last.isRoutine = true;
  }

  /** Text has been entered, so the next press repeats nothing. */
  forget(): void {
    this.#last = undefined;
  }

  /** Whether something that appears now is the player's own doing, and so no surprise. */
  isExpecting(now: number): boolean {
    const { press, shownAt } = this.#last ?? {};
    return press?.control !== undefined && now < (shownAt ?? press.at) + EFFECT_MS;
  }

  #isRepeat({ at, place, control, arrivedAt = -Infinity }: Press): boolean {
    if (!this.#last) return false;
    const { press: first, shownAt, isRoutine } = this.#last;
    const isSoon = at < first.at + DOUBLE_TAP_MS;
    const isOnFirst = isWithin(place, first.place);
    if (isOnFirst && shownAt !== undefined && (isSoon || at < shownAt + REACTION_MS)) return true;

    if (!control || !isNear(place, first.place) || (isRoutine && !control.isInDialog)) return false;
    if (arrivedAt >= first.at) return isSoon || at < arrivedAt + REACTION_MS;
    const isSame =
      control.element === first.control?.element && control.text === first.control.text;
    return isSoon && isOnFirst && !isSame;
  }
}

export const presses = new PressGuard();

function isUnseen({ at, place, control, arrivedAt, isSurprise }: Press, last?: Press): boolean {
  if (!control || !isSurprise || arrivedAt === undefined) return false;
  if (!("key" in place && control.isInDialog)) return at < arrivedAt + REACTION_MS;
  // Whoever is still typing has not looked up.
  const typedAt = last && !last.control ? last.at : -Infinity;
  return at < Math.max(arrivedAt, typedAt) + READING_MS;
}

function isWithin(place: Press["place"], first: Press["place"]): boolean {
  if ("key" in place || "key" in first) return isNear(place, first);
  if (!first.area) return false;
  const { left, right, top, bottom } = first.area;
  return place.x >= left && place.x <= right && place.y >= top && place.y <= bottom;
}

function isNear(place: Press["place"], first: Press["place"]): boolean {
  if ("key" in place) return "key" in first && place.key === first.key;
  return (
    "x" in first && Math.hypot(place.x - first.x, place.y - first.y) <= DOUBLE_TAP_PX[place.by]
  );
}

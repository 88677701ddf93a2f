import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { PressGuard } from "./guard.ts";

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const control = (text, isInDialog = false) => ({ element: {}, text, isInDialog });
const [THROW, DELETE, CONFIRM] = [
  control("Throw"),
  control("Delete me"),
  control("Delete for good", true),
];
const tapAt = (x, on = THROW) => ({
  place: { x, y: 5, by: "finger", area: { left: x - 20, right: x + 20, top: 0, bottom: 40 } },
  control: on,
});
const key = (name, on) => ({ place: { key: name }, control: on });

/** Presses at the given times, and says which went through. */
function admitted(...presses) {
  const guard = new PressGuard();
  return presses.map(([at, press]) => guard.admits({ ...press, at }));
}

describe("after a move", () => {
  /** Whether a second press goes through, when the first one's result shows after `shownAt` ms. */
  function admitsAfter(first, second, { shownAt, gap }) {
    const guard = new PressGuard();
    guard.admits({ ...first, at: performance.now() });
    guard.hold();
    setTimeout(() => guard.release(), shownAt);
    vi.advanceTimersByTime(gap);
    return guard.admits({ ...second, at: performance.now() });
  }

  test.each([
    { shownAt: 20, gap: 120, isMeant: false },
    { shownAt: 20, gap: 315, isMeant: false },
    { shownAt: 100, gap: 400, isMeant: false },
    { shownAt: 900, gap: 700, isMeant: false },
    { shownAt: 900, gap: 1000, isMeant: false },
    { shownAt: 20, gap: 500, isMeant: true },
    { shownAt: 900, gap: 1150, isMeant: true },
  ])("the same press $gap ms on, with a result at $shownAt ms: $isMeant", (timing) => {
    expect(admitsAfter(tapAt(50), tapAt(60), timing)).toBe(timing.isMeant);
    expect(admitsAfter(key("t"), key("t"), timing)).toBe(timing.isMeant);
  });

  test("a press of anything else is never held up", () => {
    const atOnce = { shownAt: 20, gap: 1 };
    expect(admitsAfter(tapAt(50), tapAt(75, DELETE), atOnce)).toBe(true);
    expect(admitsAfter(key("4"), key("5"), atOnce)).toBe(true);
    expect(admitsAfter(key("t"), tapAt(50), atOnce)).toBe(true);
  });

  test("a repeat is judged by when it was made, however late the page hears of it", () => {
    const guard = new PressGuard();
    const at = performance.now();
    guard.admits({ ...tapAt(50), at });
    guard.hold();
    guard.release();
    vi.advanceTimersByTime(2000);
    expect(guard.admits({ ...tapAt(50), at: at + 120 })).toBe(false);
  });

  test("that was routine, the same key may work the next control, but none in a dialog", () => {
    const then = (next) => {
      const guard = new PressGuard();
      guard.admits({ ...key("Enter", DELETE), at: 0 });
      guard.allowRepeat();
      return guard.admits({ ...key("Enter", next), at: 100 });
    };
    expect([then(THROW), then(CONFIRM)]).toEqual([true, false]);
  });
});

describe("a double tap", () => {
  test("works a control twice if it stays as it was, as for a double letter", () => {
    expect(admitted([0, key("o")], [50, key("o")], [99, tapAt(50)], [150, tapAt(52)])).toEqual(
      Array(4).fill(true),
    );
  });

  test.each([
    ["another control", CONFIRM],
    ["the same control, which now says something else", { ...DELETE, text: "Undo" }],
  ])("does not work %s, though a later tap does", (_, next) => {
    expect(
      admitted(
        [0, tapAt(50, DELETE)],
        [150, tapAt(55, next)],
        [499, tapAt(55, next)],
        [500, tapAt(55, next)],
      ),
    ).toEqual([true, false, false, true]);
    expect(admitted([0, key("Enter", DELETE)], [150, key("Enter", next)])).toEqual([true, false]);
  });

  test("that strays over the first control's edge works a neighbour, but nothing new", () => {
    expect(admitted([0, tapAt(50)], [400, tapAt(75, DELETE)])).toEqual([true, true]);
    expect(admitted([0, tapAt(50)], [400, { ...tapAt(75, CONFIRM), arrivedAt: 20 }])).toEqual([
      true,
      false,
    ]);
  });

  test("is none if the mouse has moved on", () => {
    const click = (x, on) => ({ control: on, place: { ...tapAt(x).place, by: "mouse" } });
    const second = (x) => admitted([0, click(50, DELETE)], [150, click(x, CONFIRM)])[1];
    expect([second(55), second(60)]).toEqual([false, true]);
  });

  test("is none if its first half missed", () => {
    const miss = { place: { x: 45, y: 5, by: "finger", area: null }, control: control("") };
    expect(admitted([0, miss], [200, tapAt(50)])).toEqual([true, true]);
  });
});

describe("a control that has just come", () => {
  const came = { arrivedAt: 1000, isSurprise: true };

  test("ignores a finger until it can have been seen", () => {
    const tap = { ...tapAt(50), ...came };
    expect(admitted([1249, tap], [1250, tap])).toEqual([false, true]);
  });

  test("ignores Enter too, and for longer in a dialog", () => {
    const enter = { ...key("Enter", THROW), ...came };
    expect(admitted([1249, enter], [1250, enter])).toEqual([false, true]);
    const inDialog = { ...enter, control: CONFIRM };
    expect(admitted([1749, inDialog], [1750, inDialog])).toEqual([false, true]);
  });

  test("ignores the Enter that ends a word which was being typed as a dialog came", () => {
    const enter = { ...key("Enter", CONFIRM), ...came };
    expect(admitted([2000, key("r")], [2749, enter], [2750, enter])).toEqual([true, false, true]);
  });

  test("takes a key at once if the player asked for it by another press", () => {
    const enter = { ...key("Enter", CONFIRM), arrivedAt: 20, isSurprise: false };
    expect(admitted([0, tapAt(50, DELETE)], [30, enter])).toEqual([true, true]);
  });
});

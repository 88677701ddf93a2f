import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { interruptPresses } from "./interruption.ts";

const page = new EventTarget();
const style = {};

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { documentElement: { style } });
  vi.stubGlobal("HTMLInputElement", Date);
  for (const name of ["addEventListener", "removeEventListener"])
    vi.stubGlobal(name, page[name].bind(page));
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

function worksAfter(ms: number, key: string): boolean {
  vi.advanceTimersByTime(ms);
  return page.dispatchEvent(Object.assign(new Event("keydown", { cancelable: true }), { key }));
}

test("nothing works for a second", () => {
  interruptPresses();
  expect([worksAfter(999, "Enter"), style.pointerEvents]).toEqual([false, "none"]);
  expect([worksAfter(1, "Enter"), style.pointerEvents]).toEqual([true, ""]);
});

test("the Enter of a word that is typed on does not work, however long the word", () => {
  interruptPresses();
  for (const letter of "retains") worksAfter(400, letter);
  expect([worksAfter(400, "Enter"), worksAfter(600, "Enter")]).toEqual([false, true]);
});

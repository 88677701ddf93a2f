import { expect, test } from "vitest";
import { keyOf } from "./keys.ts";
import { isTyping, lettersOf, readTyped } from "./typing.ts";

function press(key: string, code: string, more: Record<string, unknown> = {}): string | null {
  const getModifierState = (name: string) => more[name] === true;
  return keyOf({ key, code, getModifierState, ...more } as KeyboardEvent);
}

test.each([
  ["Dvorak", "t", "KeyK", "t"],
  ["Dvorak", "y", "KeyT", "y"],
  ["AZERTY with Shift", "1", "Digit1", "1"],
  ["Russian", "е", "KeyT", "t"],
  ["Greek", "Ρ", "KeyR", "r"],
  ["Arabic", "لا", "KeyB", "b"],
  ["Persian", "۳", "Numpad3", "3"],
  ["Spanish", "ñ", "Semicolon", "ñ"],
  ["AZERTY", "²", "Backquote", "²"],
  ["a number pad without Num Lock", "End", "Numpad1", "End"],
  ["any layout", " ", "Space", " "],
])("on %s, %j at %s is the shortcut %j", (_, key, code, shortcut) => {
  expect(press(key, code)).toBe(shortcut);
});

test("AZERTY's top row gives digits without Shift, and still goes to a letter field", () => {
  const keys = Array.from(`à&é"'(-è_ç`, (key, digit) => press(key, `Digit${digit}`)!);
  expect(keys.join("")).toBe("0123456789");
  expect(keys.every(isTyping)).toBe(true);
});

test("a dead key or AltGr types, and is never the shortcut at its place", () => {
  const altGr = { ctrlKey: true, altKey: true, AltGraph: true };
  const keys = [
    press("Dead", "Digit6"),
    press("Dead", "KeyN", { altKey: true, keyCode: 229 }),
    press("ñ", "KeyN", altGr),
    press("#", "Digit3", altGr),
  ];
  expect(keys).toEqual(["Dead", "Dead", "ñ", "#"]);
  expect(keys.every((key) => isTyping(key!))).toBe(true);
  expect(["Enter", " ", "Tab", "F5"].some(isTyping)).toBe(false);
});

test.each([
  ["е", "KeyT", { ctrlKey: true }],
  ["t", "KeyT", { metaKey: true }],
  ["&", "Digit1", { altKey: true }],
  ["ArrowLeft", "ArrowLeft", { altKey: true, AltGraph: true }],
  ["Escape", "Escape", { isComposing: true }],
  ["Enter", "Enter", { keyCode: 229 }],
])("%s at %s with %j is left to the browser or the input method", (key, code, more) => {
  expect(press(key, code, more)).toBeNull();
});

test("full-width and decomposed letters are read as the usual ones", () => {
  expect(lettersOf("\u3000ａｂＣd")).toEqual(["A", "B", "C", "D"]);
  expect(readTyped("an\u0303o")).toBe("a\u00f1o");
});

test("an accent is left out only while it waits for its letter", () => {
  const steps = ["a˜", "añ", "f^", "fˆ", "caf´"];
  expect(steps.map((text) => readTyped(text, true))).toEqual(["a", "añ", "f", "f", "caf"]);
  expect(readTyped("f^")).toBe("f^");
});

import { expect, test, vi } from "vitest";
import { Draft } from "./draft.svelte.ts";

vi.mock("#web/platform/browser/sounds.svelte.ts", () => ({ playSound: vi.fn() }));

test("full-width letters make a code, and stay in the field as they were typed", () => {
  const draft = new Draft(() => ({ length: 4, colours: 6 }));
  draft.write("ａｂｃｄ");
  expect([draft.text, draft.error, draft.check()]).toEqual(["ａｂｃｄ", null, "ABCD"]);
});

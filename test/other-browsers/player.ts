// Plays any game to its end with the mouse, from what the page shows. It doesn't try to play well.
import { vi } from "vitest";
import type { Browser } from "./browsers.ts";

const WAIT = { timeout: 120_000, interval: 100 };

/** What to press next, the most pressing first. */
const MOVES = [
  "^(Finish|Score 0|Guess it again|I am .*|On to .*)$",
  "^Done$",
  ", score \\d",
  "^Throw",
  "^Column \\d, \\d free",
];

/** In the page: the middle of the first usable control with one of these names. */
function findControl(names: string[]) {
  if (document.querySelector("[data-starting]")) return null;
  const within = document.querySelector("dialog[open]") ?? document;
  const controls = [...within.querySelectorAll("button, a")].filter(
    (each) => !each.matches(':disabled, [aria-disabled="true"]') && each.checkVisibility(),
  );
  const nameOf = (each) =>
    (each.getAttribute("aria-label") ?? each.textContent).replace(/\s+/g, " ").trim();
  const found = names
    .map((name) => controls.find((each) => new RegExp(name).test(nameOf(each))))
    .find(Boolean);
  found?.scrollIntoView({ block: "center", behavior: "instant" });
  const box = found?.getBoundingClientRect();
  return box ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : null;
}

async function pressIfThere(browser: Browser, names: string[]): Promise<boolean> {
  const point = await browser.run(findControl, names);
  if (point) await browser.click(point[0], point[1]);
  return point !== null;
}

export async function press(browser: Browser, name: string): Promise<void> {
  await vi.waitUntil(() => pressIfThere(browser, [name]), WAIT);
}

function shows(browser: Browser, selector: string): Promise<boolean> {
  return browser.run((wanted) => document.querySelector(wanted) !== null, selector);
}

/** A dialog that is still sliding in may take no click, so this presses until it has worked. */
export async function pressUntil(
  browser: Browser,
  names: string[],
  selector: string,
): Promise<void> {
  const isDone = async () =>
    (await shows(browser, selector)) || (await pressIfThere(browser, names), false);
  await vi.waitUntil(isDone, { ...WAIT, interval: 500 });
}

export async function waitFor(browser: Browser, selector: string): Promise<void> {
  await vi.waitUntil(() => shows(browser, selector), WAIT);
}

/** `meanwhile` is for whoever else is playing. */
export async function playToResult(browser: Browser, meanwhile?: () => Promise<void>) {
  let guesses = 0;
  await vi.waitUntil(async () => {
    if (await shows(browser, '[data-phase="over"]')) return true;
    await meanwhile?.();
    if (!(await shows(browser, '[data-active="true"][data-busy="false"]'))) return false;
    if (await pressIfThere(browser, MOVES)) return false;
    // No two codes are alike, so that none is asked about.
    const code = [...(guesses++).toString(6).padStart(4, "0")].map((digit) => "ABCDEF"[digit]);
    for (const peg of code) await pressIfThere(browser, [`^${peg}(,|$)`]);
    await pressIfThere(browser, ["^Guess$"]);
    return false;
  }, WAIT);
}

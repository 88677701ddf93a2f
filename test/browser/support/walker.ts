// Walks every screen, and presses each kind of button on it and in each dialog that opens.
import type { Page } from "playwright-core";
import { openScreen, SCREENS } from "./screens.ts";

/** Runs in the page, from before its own scripts. */
export function installWalker() {
  let pending = 0;
  let changes = 0;
  const send = window.fetch;
  window.fetch = (...request) => {
    pending++;
    if ((request[1]?.method ?? "GET") !== "GET") window.hasWritten = true;
    return send(...request).finally(() => pending-- + changes++);
  };
  const thinking = new Set<Worker>();
  window.Worker = class extends Worker {
    constructor(...source) {
      super(...source);
      this.addEventListener("message", () => {
        thinking.delete(this);
        changes++;
      });
    }
    postMessage(...question) {
      thinking.add(this);
      super.postMessage(...question);
    }
    terminate() {
      thinking.delete(this);
      super.terminate();
    }
  };
  new MutationObserver(() => changes++).observe(document, { childList: true, subtree: true });
  new PerformanceObserver(() => changes++).observe({ type: "resource" });

  /** Until no request or worker is awaited, and nothing has come for some frames. */
  window.settle = async (mostFrames = 300) => {
    for (let quiet = 0, frames = 0; quiet < 8 && frames < mostFrames; frames++) {
      const before = changes;
      await new Promise(requestAnimationFrame);
      quiet = pending + thinking.size === 0 && changes === before ? quiet + 1 : 0;
    }
  };

  const topDialog = () =>
    [...document.querySelectorAll("dialog[open]")].findLast((each) =>
      each.contains(document.activeElement),
    ) ?? [...document.querySelectorAll("dialog[open]")].at(-1);
  const wordsOf = (control) =>
    (control.ariaLabel ?? control.textContent).trim().replace(/\s+/g, " ");
  /** Buttons that differ only in a number or a letter are of one kind. */
  const kindOf = (control) =>
    `${control.className}: ${wordsOf(control).replace(/\d+|\b[A-Z]\b/g, "#")}`;
  const buttons = () =>
    [...(topDialog() ?? document.querySelector("main")).querySelectorAll("button")].filter(
      (each) => each.checkVisibility() && each.ariaDisabled !== "true",
    );

  window.look = () => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    return {
      dialog: topDialog()?.querySelector("h2").textContent,
      kinds: [...new Set(buttons().map(kindOf))],
      hasWritten: window.hasWritten,
    };
  };
  window.walker = {
    topDialog,
    wordsOf,
    find: (kind) => buttons().find((each) => kindOf(each) === kind),
  };
}

function look(page: Page): Promise<{ dialog?: string; kinds: string[]; hasWritten: boolean }> {
  return page.evaluate(() => window.look());
}

/** Gives every kind that was pressed, after the title of its dialog. */
export async function pressEveryButton(
  page: Page,
  baseUrl: string,
  press: (kind: string, screen: string) => Promise<void>,
): Promise<Set<string>> {
  await page.addInitScript(installWalker);
  const tried = new Set<string>();
  let taps = 0;

  for (const [name, screen] of SCREENS) {
    /** Each entry is the buttons to press in turn, of which the last has not been tried. */
    const waiting: string[][] = [];
    const note = ({ dialog = "", kinds }, path: string[]) => {
      for (const kind of kinds.filter((each) => !tried.has(`${dialog} | ${each}`))) {
        tried.add(`${dialog} | ${kind}`);
        waiting.push([...path, kind]);
      }
    };
    async function open() {
      await openScreen(page, baseUrl, screen);
      await page.evaluate(() => window.settle().then(() => (window.hasWritten = false)));
      return look(page);
    }
    const start = await open();
    note(start, []);

    for (let path; (path = waiting.shift());) {
      const { dialog, kinds, hasWritten } = await look(page);
      if (hasWritten || dialog !== start.dialog || !kinds.includes(path[0])) await open();
      for (const kind of path) {
        // A key and a move of the mouse show that the next tap is a new one, and is aimed.
        await page.keyboard.press("Tab");
        await page.mouse.move(++taps % 2, 0);
        await press(kind, name);
      }
      const after = await look(page);
      if (after.dialog && after.dialog !== start.dialog) {
        note(after, path);
        for (let open = path.length; open > 0; open--) await page.keyboard.press("Escape");
      }
    }
  }
  return tried;
}

// Walks every screen, and double-taps each kind of button on it and in each dialog that opens. The
// second tap must work nothing that the first one brought, wherever that lies.
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "./support/fixtures.ts";
import { say } from "./support/languages.ts";
import { openScreen, SCREENS } from "./support/screens.ts";
import { PHONE } from "./support/site.ts";

const SOURCE = new URL("../../web/src/", import.meta.url);

/** Runs in the page, from before its own scripts. */
function installWalker() {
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
  window.settle = async () => {
    for (let quiet = 0, frames = 0; quiet < 8 && frames < 300; frames++) {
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

  /** Gives the controls that heard a second tap, and should not have. */
  window.tapTwice = async (kind) => {
    const first = buttons().find((each) => kindOf(each) === kind);
    if (!first) return [];
    first.scrollIntoView({ block: "center" });
    const { left, top, width, height } = first.getBoundingClientRect();
    const [clientX, clientY] = [left + width / 2, top + height / 2];
    const rowOf = (control) => (control.closest("li, tr") ?? control).textContent;
    const [dialog, row] = [topDialog(), rowOf(first)];
    // A tap's time is that of its making, so a slow machine changes nothing.
    const tap = () =>
      new MouseEvent("click", { clientX, clientY, detail: 1, bubbles: true, cancelable: true });
    const [one, ...seconds] = Array.from({ length: 60 }, tap);

    first.dispatchEvent(one);
    await window.settle();
    // On a screen of some other size, any part of a new dialog could be under the finger.
    const opened = topDialog() !== dialog && topDialog();
    const beneath = document.elementFromPoint(clientX, clientY)?.closest("button, a, summary");
    const targets = [
      beneath ?? [],
      opened ? [opened, ...opened.querySelectorAll("button, a")] : [],
    ].flat();

    const heard = [];
    const listen = (event) => {
      heard.push(wordsOf(event.target));
      event.preventDefault();
      event.stopPropagation();
    };
    document.addEventListener("click", listen, { capture: true });
    for (const target of targets) {
      if (target !== first || rowOf(target) !== row) target.dispatchEvent(seconds.pop());
    }
    document.removeEventListener("click", listen, { capture: true });
    return heard;
  };
}

function look(page: Page): Promise<{ dialog?: string; kinds: string[]; hasWritten: boolean }> {
  return page.evaluate(() => window.look());
}

/** The label that confirms each question of the site's that is marked as dangerous. */
function dangerousLabels(): string[] {
  return readdirSync(SOURCE, { recursive: true })
    .filter((file) => String(file).endsWith(".svelte"))
    .map((file) => readFileSync(new URL(String(file), SOURCE), "utf8"))
    .flatMap((source) => {
      const part = /as t from "#text\/(.+)"/.exec(source)?.[1];
      const keys = source.matchAll(/confirmLabel={t\.(\w+)\(\)}[^>]*?\sdanger\s/g);
      return [...keys].map(([, key]) => say("en", `${part} ${key}`));
    });
}

test(
  "no second tap works what the first one brought, on any screen",
  { timeout: 900_000 },
  async ({ openPage, server }) => {
    const page = await openPage({ viewport: PHONE, permissions: ["clipboard-write"] });
    await page.addInitScript(installWalker);
    const tried = new Set<string>();
    const faults: string[] = [];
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
        await openScreen(page, server.url, screen);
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
          const heard = await page.evaluate((each) => window.tapTwice(each), kind);
          faults.push(...heard.map((second) => `${name}: ${kind}, and then ${second}`));
        }
        const after = await look(page);
        if (after.dialog && after.dialog !== start.dialog) {
          note(after, path);
          for (let open = path.length; open > 0; open--) await page.keyboard.press("Escape");
        }
      }
    }

    expect(faults).toEqual([]);
    const labels = dangerousLabels();
    expect(labels).toContain("Delete for good");
    const unreached = labels.filter(
      (label) => ![...tried].some((each) => / danger\b/.test(each) && each.endsWith(`: ${label}`)),
    );
    expect(unreached, "dangerous buttons that no screen in support/screens.ts leads to").toEqual(
      [],
    );
  },
);

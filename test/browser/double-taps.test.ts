// Walks every screen, and double-taps each kind of button on it and in each dialog that opens. The
// second tap must work nothing that the first one brought, wherever that lies.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";
import { say } from "./support/languages.ts";
import { PHONE } from "./support/site.ts";
import { pressEveryButton } from "./support/walker.ts";

const SOURCE = new URL("../../web/src/", import.meta.url);

/** Runs in the page. Gives the controls that heard a second tap, and should not have. */
async function tapTwice(kind: string): Promise<string[]> {
  const { topDialog, wordsOf, find } = window.walker;
  const first = find(kind);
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
    const faults: string[] = [];
    const tried = await pressEveryButton(page, server.url, async (kind, screen) => {
      const heard = await page.evaluate(tapTwice, kind);
      faults.push(...heard.map((second) => `${screen}: ${kind}, and then ${second}`));
    });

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

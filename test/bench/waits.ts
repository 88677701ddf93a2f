// What a first visit waits for on a slow line, in round trips of a health check over that line.
import type { Browser, Page } from "playwright-core";
import { startLocal } from "#infra/local/index.ts";
import { GAME_IDS, GAME_TITLES, type GameId } from "#rules";
import { button, MAY_MOVE } from "#test/browser/support/site.ts";
import { ME, OPEN, signUp } from "#test/support/players.ts";
import { overSlowLine } from "#test/support/slow-line.ts";
import { median, rounded } from "#test/support/timing.ts";
import { openPhone, withSiteAndBrowser } from "./pages/phone.ts";

const RUNS = 5;
const JOIN_BUTTON = "[data-lobby=invited] [type=submit]";

/** Runs in the page. Times from the first press, or else from the address, to the frame with this. */
function timeUntil(selector: string): void {
  let pressedAt = 0;
  addEventListener("pointerdown", ({ timeStamp }) => (pressedAt = timeStamp), { once: true });
  window.waited = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector(selector))
        requestAnimationFrame(() => resolve(performance.now() - pressedAt));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

/** Runs in the page. */
async function timeHealthCheck(): Promise<number> {
  const start = performance.now();
  await (await fetch("/api/health", { cache: "no-store" })).text();
  return performance.now() - start;
}

const playAfter = (readingMs: number) => async (page: Page, game: GameId) => {
  await page.addInitScript(timeUntil, MAY_MOVE);
  await page.goto("/", { waitUntil: "networkidle" });
  await page.waitForTimeout(readingMs);
  await button(page, `Play ${GAME_TITLES[game]}`).tap();
};

async function measure(browser: Browser, url: string, slowUrl: string): Promise<void> {
  const waits = {
    "Play, at once": playAfter(0),
    "Play, after 3 s": playAfter(3000),
    async "An invitation"(page: Page, game: GameId) {
      const { id } = await (await signUp(url)).createMatch({ game, seats: [ME, OPEN] });
      await page.addInitScript(timeUntil, JOIN_BUTTON);
      await page.goto(`/match/${id}?game=${game}`, { waitUntil: "commit" });
    },
  };

  const idle = await openPhone(browser, { baseURL: slowUrl });
  await idle.goto("/robots.txt");
  const checks: number[] = [];
  while (checks.length < 4 * RUNS) checks.push(await idle.evaluate(timeHealthCheck));
  const roundTrip = median(checks);
  console.log(`A round trip takes ${rounded(roundTrip)} ms. Medians of ${RUNS}:`);

  const table: Record<string, Record<string, number>> = {};
  for (const [name, begin] of Object.entries(waits)) {
    for (const game of GAME_IDS) {
      const times: number[] = [];
      while (times.length < RUNS) {
        const page = await openPhone(browser, { baseURL: slowUrl });
        await begin(page, game);
        times.push(await page.evaluate(() => window.waited));
        await page.context().close();
      }
      (table[name] ??= {})[game] = rounded(median(times) / roundTrip);
    }
  }
  console.table(table);
}

export function run(): Promise<void> {
  return withSiteAndBrowser(async (site, browser) => {
    const { url, close } = await startLocal({ site, rateLimits: false });
    await overSlowLine(url, (slowUrl) => measure(browser, url, slowUrl)).finally(close);
  });
}

// From opening each feature's page to its last change, on a slow phone with a quick line.
import type { Browser, Page } from "playwright-core";
import { GAME_IDS, GAME_TITLES, range } from "#rules";
import { storeSession } from "#test/browser/support/site.ts";
import { installWalker } from "#test/browser/support/walker.ts";
import { inTemporaryFolder } from "#test/support/child-server.ts";
import { EASY_BOT, ME, playToEnd, type TestPlayer } from "#test/support/players.ts";
import { quietGame, settingsOf, SIZES, TOKENS, type Size } from "./features/games.ts";
import { openSite, type Site } from "./features/site.ts";
import { openPhone, SLOWDOWN, withSiteAndBrowser } from "./pages/phone.ts";

const FLOOR = "Floor: the privacy page";

/** Runs in the page. */
function noteChanges(): void {
  const changes = new MutationObserver(() => (window.changedAt = performance.now()));
  changes.observe(document, { subtree: true, childList: true });
}

async function addressesOf(site: Site, size: Size): Promise<[string, string][]> {
  const isLarge = size === "large";
  const code = isLarge ? "AABBCC-11&length=6&colours=8" : "AABB-11";
  const addresses = Object.entries({
    [FLOOR]: "/privacy",
    Home: "/",
    "The daily": "/daily",
    "A board": "/leaderboards/yahtzee/all-time",
    "A league": `/leagues/${site.league.id}`,
    "A challenge": `/challenges/${site.challenge.id}`,
    "A party": `/parties/${site.party.id}`,
    "A party's big screen": `/screen/${site.party.id}`,
    "The player's page": "/me",
    "Adagrams: tool": `/tools/adagrams?letters=${isLarge ? "RETAINSOLD" : "CAT"}`,
    "Mastermind: tool": `/tools/mastermind?guesses=${code}`,
    "Connect Four: tool": `/tools/connect-four?moves=${quietGame(TOKENS[size], 2)}`,
  });
  for (const { game, seats, options } of settingsOf(size, 2)) {
    // The random player knows only English.
    if ((options.language ?? "en") !== "en") continue;
    const others = range(seats - 1).map(() => EASY_BOT);
    const begun = await site.regular.createMatch({ game, options, seats: [ME, ...others] });
    const { id } = await playToEnd([site.regular], begun);
    addresses.push(
      ["Any game: a finished board", `/match/${id}`],
      ["Any game: a replay", `/match/${id}?replay`],
      [`${GAME_TITLES[game]}: review`, `/match/${id}?review`],
    );
  }
  for (const game of isLarge ? [] : GAME_IDS)
    addresses.push(["Any game: a puzzle", `/learn?game=${game}`]);
  return addresses;
}

/** Storage is emptied first, so that no earlier answer is remembered. */
async function timePage(page: Page, { id, name, token }: TestPlayer, address: string) {
  await page.goto("/robots.txt");
  await page.evaluate(() => localStorage.clear());
  await storeSession(page, JSON.stringify({ player: { id, name }, token }));
  await page.goto(address);
  await page.locator("html:not([data-starting])").waitFor();
  return page.evaluate(() => window.settle(900).then(() => window.changedAt));
}

async function timePages(browser: Browser, site: Site, size: Size): Promise<Map<string, number>> {
  const page = await openPhone(browser, { baseURL: site.service.url, serviceWorkers: "block" });
  await page.addInitScript(installWalker);
  await page.addInitScript(noteChanges);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  const longest = new Map<string, number>();
  // The first visit fetches what all pages share.
  await timePage(page, site.regular, "/privacy");
  for (const [feature, address] of await addressesOf(site, size)) {
    const ms = await timePage(page, site.regular, address);
    console.log(`${Math.round(ms)} ms: ${feature}, ${size}`);
    longest.set(feature, Math.max(ms, longest.get(feature) ?? 0));
  }
  await page.context().close();
  return longest;
}

export function run(): Promise<void> {
  return withSiteAndBrowser(async (files, browser) => {
    const table: Record<string, Record<string, string>> = {};
    for (const size of SIZES) {
      await inTemporaryFolder(async (folder) => {
        const site = await openSite(folder, size, files);
        const times = await timePages(browser, site, size).finally(site.service.close);
        for (const [feature, ms] of times)
          (table[feature] ??= {})[size] =
            `${Math.round(ms)} (${(ms / times.get(FLOOR)).toFixed(1)})`;
      });
    }
    console.log("Milliseconds (and floors).");
    console.table(table);
  });
}

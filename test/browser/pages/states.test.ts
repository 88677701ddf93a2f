import type { Page } from "playwright-core";
import { playToEnd, resign, signUp, startSolo } from "#test/support/players.ts";
import { expectAccessible } from "../support/axe.ts";
import { allowNetworkFaults, expect, test } from "../support/fixtures.ts";
import { hold, intercept } from "../support/network.ts";
import { button, clientOf } from "../support/site.ts";
import { loaded, textOf, visit } from "./looking.ts";

const NARROWEST = { width: 320, height: 568 };
const PAGES = ["/daily", "/leaderboards", "/leaderboards/overall/today", "/friends", "/me"];

/** Gives the page's player something on every page, beside an awkward name. Gives the pages. */
async function furnish(page: Page, url: string): Promise<string[]> {
  const player = await clientOf(page);
  const rival = await signUp(url, "W".repeat(24));
  await playToEnd([player], await player.startDaily("adagrams"));
  await playToEnd([player], await startSolo(player, "connect-four"));
  await player.startDaily("yahtzee");
  await resign(rival, await rival.startDaily("mastermind"));
  const { id } = await player.createLeague("W".repeat(24));
  await rival.joinLeague(id);
  return [...PAGES, `/leagues/${id}`];
}

test("a visitor's empty pages are accessible", async ({ page }) => {
  for (const path of [...PAGES, "/fair-play", "/privacy"]) {
    await visit(page, path);
    await expectAccessible(page);
  }
});

test("an invitation is accessible", async ({ openPage, server }) => {
  const { id } = await (await signUp(server.url)).createLeague("نادي العائلة");
  const page = await openPage({ viewport: NARROWEST });
  await visit(page, `/leagues/${id}`);
  await expectAccessible(page);
});

test("a player's pages are accessible at 320 px, and nothing jumps as they load", async ({
  openPage,
  server,
}) => {
  const page = await openPage({ viewport: NARROWEST });
  for (const path of await furnish(page, server.url)) {
    const answer = await hold(page, "**/api/**");
    await page.goto(path);
    await page.locator("main :is([aria-busy=true], [role=status])").first().waitFor();
    await page.evaluate(() => document.fonts.ready);

    const shifts = await page.evaluateHandle(() => {
      const found: number[] = [];
      new PerformanceObserver((list) => {
        found.push(...list.getEntries().map((entry) => entry.toJSON().value));
      }).observe({ type: "layout-shift" });
      return found;
    });
    answer();
    await loaded(page);
    await page.unrouteAll({ behavior: "wait" });
    await expectAccessible(page);
    const shift = await shifts.evaluate((found) => found.reduce((sum, each) => sum + each, 0));
    expect(shift, `layout shift of ${path}`).toBeLessThan(0.01);
  }
});

test("each page says when it is offline or refused, and recovers", async ({ page, server }) => {
  allowNetworkFaults(page);
  const busy = { status: 429, json: { code: "rate-limited", detail: "Try again in 1 minute." } };
  const alert = page.getByRole("alert");
  for (const path of await furnish(page, server.url)) {
    await intercept(page, "**/api/**", (route) => route.abort());
    await page.goto(path);
    expect(await textOf(alert), path).toContain("Check your connection");
    if (path === "/daily") await expectAccessible(page);

    await intercept(page, "**/api/**", (route) => route.fulfill(busy));
    await button(page, "Try again").click();
    await alert.getByText(busy.json.detail).waitFor();

    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await alert.waitFor({ state: "detached" });
    await loaded(page);
    expect(await alert.count(), path).toBe(0);
  }
});

// The addresses of pages that are no more.
import type { Page } from "playwright-core";
import { MOVES } from "#test/support/moves.ts";
import { moveOn } from "./drivers/driver.ts";
import { visit } from "./pages/looking.ts";
import { expect, test } from "./support/fixtures.ts";
import { button } from "./support/site.ts";

const addressOf = (page: Page) => page.url().replace(new URL(page.url()).origin, "");
const isAlive = (page: Page) => page.locator("html:not([data-starting]) main h1").waitFor();

const ARRIVALS = {
  "opened from outside": (page: Page, old: string) => page.goto(old),
  async "followed inside the app"(page: Page, old: string) {
    await moveOn(page);
    await page.evaluate((href) => {
      window.isSameDocument = true;
      document
        .querySelector("main")
        .appendChild(Object.assign(document.createElement("a"), { href }))
        .click();
    }, old);
    await page.waitForURL((url) => url.pathname !== "/privacy");
    expect(await page.evaluate(() => window.isSameDocument), old).toBe(true);
  },
};

for (const [how, arrive] of Object.entries(ARRIVALS)) {
  test(`an old address that is ${how} leads on, and Back leads back`, async ({ page }) => {
    await visit(page, "/privacy");
    for (const [old, now] of MOVES) {
      await arrive(page, old);
      await isAlive(page);
      expect(addressOf(page)).toBe(now);
      expect(await page.title(), old).not.toContain("Not found");
      await page.goBack();
      await page.getByRole("heading", { name: "Privacy", level: 1 }).waitFor();
      await isAlive(page);
    }
  });
}

test("an old address opens at what its page was for", async ({ openPage }) => {
  const page = await openPage({ viewport: { width: 360, height: 640 } });
  const forms = { challenges: "Deal a challenge", parties: "Open the party", leagues: "Create" };
  for (const [old, label] of Object.entries(forms)) {
    await page.goto(`/${old}`);
    await button(page, label).waitFor();
  }

  await page.goto("/puzzles?game=yahtzee&grade=hard");
  await page.locator("[data-tally]").waitFor();
  expect(await page.getByLabel("Grade").locator(":checked").innerText()).toBe("Hard");
  expect(await page.getByLabel("Game", { exact: true }).locator(":checked").innerText()).toBe(
    "Yahtzee",
  );

  await page.goto("/tools");
  await page.locator("[data-tally]").waitFor();
  const { y, height } = await page.getByRole("link", { name: "Yahtzee score pad" }).boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y + height).toBeLessThan(640);
});

// Presses that come as a clock ends, and double taps by a real mouse. `double-taps` walks the rest.
import { ME } from "#test/support/players.ts";
import { handOf, wordField } from "./drivers/adagrams.ts";
import { columnOf } from "./drivers/connect-four.ts";
import { nextRoundButton } from "./drivers/driver.ts";
import { throwDice } from "./drivers/yahtzee.ts";
import { expect, testOnOwnClock as test } from "./support/fixtures.ts";
import { button, clientOf, PHONE, resultOf, startGame } from "./support/site.ts";

/** Runs the clock out, and presses Enter in the very frame after the focus comes to a button. */
async function enterAsClockEnds(page, server): Promise<boolean> {
  await page.evaluate(() => {
    window.wasHeard = new Promise((resolve) =>
      addEventListener("focusin", ({ target }) => {
        if (!target.matches("button.primary")) return;
        const enter = new KeyboardEvent("keydown", {
          key: "Enter",
          bubbles: true,
          cancelable: true,
        });
        requestAnimationFrame(() => resolve(target.dispatchEvent(enter)));
      }),
    );
  });
  server.passTime(3_700_000);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  return page.evaluate(() => window.wasHeard);
}

test("Enter that was meant for a word leaves the round's result alone", async ({
  page,
  server,
}) => {
  await startGame(page, { game: "adagrams", seats: [ME], secondsPerStep: 3600 });
  await wordField(page).pressSequentially("ab");
  expect(await enterAsClockEnds(page, server)).toBe(false);
  await nextRoundButton(page).click();
  await wordField(page).waitFor();
});

test("Enter that was meant for the dice starts no other game", async ({ page, server }) => {
  await startGame(page, { game: "yahtzee", seats: [ME], secondsPerStep: 3600 });
  await throwDice(page);
  expect(await enterAsClockEnds(page, server)).toBe(false);
  await resultOf(page).getByText("Out of time").waitFor();
});

test("a finger that is tapping tiles as the clock ends lands on nothing", async ({
  openPage,
  server,
}) => {
  const page = await openPage({ viewport: PHONE, hasTouch: true });
  await startGame(page, { game: "adagrams", seats: [ME], secondsPerStep: 3600 });
  await handOf(page).getByRole("button").first().tap();
  const wouldLand = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const next = [...document.querySelectorAll("button")].find((each) =>
            each.textContent.includes("On to round"),
          );
          if (!next) return;
          const { left, top, width, height } = next.getBoundingClientRect();
          resolve(next.contains(document.elementFromPoint(left + width / 2, top + height / 2)));
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  server.passTime(3_700_000);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  expect(await wouldLand).toBe(false);
  await nextRoundButton(page).tap();
  await handOf(page).waitFor();
});

test("a tool takes the same column as fast as it is tapped", async ({ page }) => {
  await page.goto("/tools/connect-four");
  await page.locator("html:not([data-starting])").waitFor();
  await columnOf(page, 4).click({ clickCount: 3 });
  await page.waitForURL("**?moves=444");
});

test("a double click deletes nobody, and removes one guess", async ({ openPage }) => {
  const page = await openPage({ viewport: PHONE });
  const me = await clientOf(page);
  await page.goto("/me");
  await button(page, "Delete me").dblclick();
  await button(page.getByRole("alertdialog"), "Delete for good").waitFor();
  await expect(me.me()).resolves.toBeDefined();

  await page.goto("/tools/mastermind?guesses=aabb-10,ccdd-01,aceb-11");
  await page.locator("html:not([data-starting])").waitFor();
  await button(page, "Remove guess 1").dblclick();
  await page.waitForURL(/guesses=CCDD-01,ACEB-11$/);
});

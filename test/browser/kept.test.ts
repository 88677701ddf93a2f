// What a player has entered is kept.
import { ME } from "#test/support/players.ts";
import { readHand, wordField } from "./drivers/adagrams.ts";
import { moveOn, nextRoundButton } from "./drivers/driver.ts";
import { playOn } from "./drivers/index.ts";
import { codeField } from "./drivers/mastermind.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, reachPhase, resign, resultOf, startGame } from "./support/site.ts";

test("a reload keeps the rack and a half-made guess, and no other seat gets them", async ({
  page,
}) => {
  await startGame(page, { game: "mastermind", seats: [ME] });
  await codeField(page).fill("AB");
  await page.reload();
  expect(await codeField(page).inputValue()).toBe("AB");

  await startGame(page, {
    game: "adagrams",
    seats: [{ ...ME, name: "Ada" }, ME],
    options: { dictionary: false },
  });
  const word = (await readHand(page)).slice(0, 4).join("");
  await wordField(page).fill(word);
  await page.reload();
  expect(await wordField(page).inputValue()).toBe(word);
  await button(page, "Done").click();
  await button(page, "I am Player 2").click();
  expect(await wordField(page).inputValue()).toBe("");

  await wordField(page).fill(word);
  await button(page, "Done").click();
  await page.getByText(`More than one player found ${word}.`).waitFor();
  await moveOn(page);
  await nextRoundButton(page).click();
  await button(page, "I am Ada").waitFor();
});

test("Back finds set-up as it was left, a reload finds any field, and a new visit is clean", async ({
  page,
}) => {
  await page.goto("/play/adagrams");
  await page.getByRole("radio", { name: "One device" }).check();
  await page.getByLabel("Name of player 1").fill("Ada");
  await page.getByLabel("Name of player 2").fill("Bo");
  await page.getByLabel("Rounds").selectOption("2");
  await button(page, "Start the game").click();
  await reachPhase(page, "playing");
  await page.goBack();
  await expect.poll(() => page.getByLabel("Name of player 2").inputValue()).toBe("Bo");
  expect(await page.getByLabel("Rounds").inputValue()).toBe("2");
  await moveOn(page);
  await button(page, "Start the game").click();
  await reachPhase(page, "playing");

  await page.goto("/friends?start=league");
  await page.locator("html:not([data-starting])").waitFor();
  await page.getByLabel("League name").fill("Family");
  await page.reload();
  await expect.poll(() => page.getByLabel("League name").inputValue()).toBe("Family");

  await page.goto("/me");
  await page.getByLabel("Recovery code", { exact: true }).fill("SECRET");
  await page.goto("/friends?start=league");
  await page.locator("html:not([data-starting])").waitFor();
  expect(await page.getByLabel("League name").inputValue()).toBe("");
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("SECRET");
});

test("storage is asked to persist once there is something to lose, and not before", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () =>
      (sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1);
  });
  const asked = () => page.evaluate(() => sessionStorage.asked);
  await startGame(page, { game: "yahtzee", seats: [ME] });
  expect(await asked()).toBeUndefined();
  await playOn(page, "yahtzee", { moves: 1 });
  await resign(page);
  await resultOf(page).waitFor();
  await page.reload();
  await reachPhase(page, "over");
  expect(await asked()).toBe("1");
});

test("a full storage is said to be full", async ({ page }) => {
  await page.goto("/tools/yahtzee");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0;) {
      try {
        localStorage.setItem(`filler-${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await button(page, "Add a 6").click();
  await page.getByText("This browser’s storage is full").waitFor();
});

import { moveOn } from "./drivers/driver.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, PHONE } from "./support/site.ts";
import { spyOnWakeLock } from "./support/wake-lock.ts";

async function score(page, dice: string, box: string) {
  for (const face of dice) await button(page, `Add a ${face}`).click();
  await page.getByRole("button", { name: new RegExp(`^${box}, score`) }).click();
}

const totals = (page, text: string) =>
  page.getByRole("row", { name: `Total ${text}`, exact: true }).waitFor();

async function padOf(page, ...names: string[]) {
  await page.goto("/tools/yahtzee");
  await page.getByText("Players (1)").click();
  for (const [seat, name] of names.entries()) {
    if (seat > 0) await button(page, "Add a player").click();
    await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
  }
}

test("any box can be corrected, and Undo outlasts a reload and leaves the names alone", async ({
  openPage,
}) => {
  const page = await openPage({ viewport: PHONE });
  const locks = await spyOnWakeLock(page);
  await padOf(page, "Ada", "Bo", "Cy");
  await score(page, "66612", "Sixes");
  await score(page, "12345", "Large straight");
  expect(
    await page
      .getByRole("columnheader")
      .getByText("Cy")
      .evaluate((name) => name.offsetWidth),
  ).toBeGreaterThan(10);
  expect(await locks()).toBe(1);

  await button(page, "18: correct Ada’s Sixes").click();
  await expectAccessible(page);
  await page.getByLabel("Box", { exact: true }).selectOption({ label: "Three of a kind" });
  await page.getByLabel("Points").selectOption("21");
  await button(page, "Save").click();
  await totals(page, "21 40 0");
  await page.getByLabel("Name of player 1").fill("Adele");

  await page.reload();
  await page.getByText("Undo takes back the correction of Adele’s").waitFor();
  await button(page, "Undo").dblclick();
  await totals(page, "18 40 0");
  await moveOn(page);
  await button(page, "Undo").click();
  await totals(page, "18 0 0");
  await page.getByRole("columnheader", { name: /Adele/ }).waitFor();

  await button(page, "New game").click();
  await button(page.getByRole("alertdialog"), "Clear the sheets").click();
  await totals(page, "0 0 0");
  await button(page, "Undo").click();
  await totals(page, "18 0 0");
});

test("Undo never erases another tab's turns, even after a reload", async ({ page }) => {
  await padOf(page, "Ada", "Bo");
  await score(page, "66612", "Sixes");
  const other = await page.context().newPage();
  await other.goto("/tools/yahtzee");
  await score(other, "55555", "Yahtzee");
  await score(other, "12346", "Small straight");
  await totals(page, "48 50");

  await page.reload();
  await page.getByText("Undo takes back Ada’s Sixes.").waitFor();
  await button(page, "Undo").click();
  for (const tab of [page, other]) await totals(tab, "30 50");
  expect(await button(page, "Undo").isDisabled()).toBe(true);
});

test("a table is shown its chances, and advised on how to win", async ({ page }) => {
  const chances = page.getByRole("region", { name: /^Chance of winning/ });
  await padOf(page, "Ada", "Bo");
  await chances.filter({ hasText: /Estimate\s*Ada\s*50%\s*Bo\s*50%/ }).waitFor();
  await score(page, "66666", "Yahtzee");
  await chances.filter({ hasText: /Ada\s*7\d%\s*Bo\s*2\d%/ }).waitFor();
  await expectAccessible(page);

  const lastTurn = "sheet=0-0-0-0-0-0-x-0-0-0-0-0-5&dice=33356&left=1";
  for (const rival of ["rival=0-0-0-0-0-0-0-0-25-0-0-0-5", "beat=30"]) {
    await page.goto(`/tools/yahtzee?${lastTurn}&${rival}`);
    await page.getByText("You need 26. Keep the five and the six: 8% to win.").waitFor();
    await page.getByRole("button", { name: "Three of a kind, score 20, 0% to win" }).waitFor();
  }
});

import { Yahtzee } from "#rules";
import { ME } from "#test/support/players.ts";
import { boardOf, focused, sending } from "../drivers/driver.ts";
import { dieOf, openBoxes, throwButton, throwDice } from "../drivers/yahtzee.ts";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { clientOf, startGame } from "../support/site.ts";
import { expectRefusal, holdMoves } from "./support.ts";

const SOLO = { game: "yahtzee", seats: [ME] } as const;

const viewOf = async (page, id) => (await (await clientOf(page)).match(id)).view as Yahtzee.View;
const box = (page, name) => boardOf(page).getByRole("button", { name: new RegExp(`^${name},`) });

test("kept dice stand apart and stay, and may be released", async ({ page }) => {
  const id = await startGame(page, SOLO);
  await box(page, "Chance").click({ force: true });
  await expectRefusal(page, "Throw the dice first.");

  await throwDice(page);
  for (const die of [1, 2, 5, 1]) await dieOf(page, die).click();
  const face = ["one", "two", "three", "four", "five", "six"][(await viewOf(page, id)).dice[1] - 1];
  expect(await dieOf(page, 2).getAttribute("aria-label")).toBe(`Die 2, ${face}, kept`);
  expect(await dieOf(page, 2).innerText()).toMatch(/kept/i);
  await expectAccessible(page);

  await throwDice(page);
  await page.reload();
  await dieOf(page, 2).click();
  await throwDice(page);
  expect((await viewOf(page, id)).rolls.map(({ keep }) => keep)).toEqual([[], [1, 4], [4]]);
  expect(await throwButton(page).isDisabled()).toBe(true);
});

test("every box is previewed, and a needless zero is asked about", async ({ page }) => {
  const id = await startGame(page, SOLO);
  await throwDice(page);
  const choices = Object.entries((await viewOf(page, id)).choices);
  expect(await openBoxes(page).locator(".visually-hidden").allTextContents()).toEqual(
    choices.map(([category, points]) => `${Yahtzee.CATEGORY_NAMES[category]()}, score ${points}`),
  );

  const name = Yahtzee.CATEGORY_NAMES[choices.find(([, points]) => points === 0)![0]]();
  const question = page.getByRole("alertdialog", { name: `Score 0 in ${name}?` });
  await box(page, name).click();
  expect(await question.innerText()).toContain("You have 2 throws left.");
  await question.getByRole("button", { name: "Go back" }).click();
  await focused(box(page, name));
  expect(await openBoxes(page).count()).toBe(13);

  await box(page, name).click();
  await sending(page, () => question.getByRole("button", { name: "Score 0" }).click());
  expect(await box(page, name).textContent()).toContain(`${name}, filled with 0`);
  await focused(throwButton(page));
});

test("a score and the next throw go ahead of a slow server", async ({ page }) => {
  const id = await startGame(page, SOLO);
  await throwDice(page);
  const release = await holdMoves(page);
  await box(page, "Chance").click();
  expect(await box(page, "Chance").textContent()).toMatch(/filled with \d+/);
  await throwButton(page).click();
  expect(await boardOf(page).locator(".flying").count()).toBe(5);

  release();
  await expect.poll(() => openBoxes(page).count()).toBe(12);
  expect((await viewOf(page, id)).rollsLeft).toBe(2);
});

test("a sheet is shown with its new score before the next player's", async ({ page }) => {
  const seats = ["Ann", "Bo"].map((name) => ({ kind: "me", name }) as const);
  await startGame(page, { game: "yahtzee", seats });
  const colourOf = (name) =>
    boardOf(page)
      .getByRole("heading", { name })
      .evaluate((title) => getComputedStyle(title).color);
  const first = await colourOf("Ann");
  await throwDice(page);

  const release = await holdMoves(page);
  await box(page, "Chance").click();
  await page
    .getByRole("region", { name: "Ann’s sheet" })
    .getByText(/^Chance, filled/)
    .waitFor();
  release();
  await page.getByRole("region", { name: "Bo’s sheet" }).getByText("Chance, open").waitFor();
  expect(await colourOf("Bo")).not.toBe(first);
  await focused(throwButton(page));
});

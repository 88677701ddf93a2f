// The site under a browser's own translator, and on keyboards that are not English.
import { vi } from "vitest";
import { GAME_IDS } from "#rules";
import { EASY_BOT, ME, OPEN, resign, signUp } from "#test/support/players.ts";
import { dropIn } from "./drivers/connect-four.ts";
import { sending } from "./drivers/driver.ts";
import { dieOf } from "./drivers/yahtzee.ts";
import { expect, test } from "./support/fixtures.ts";
import { playInAnyLanguage, reopenIn } from "./support/languages.ts";
import { watchNames } from "./support/names.ts";
import { openScreen, SCREENS } from "./support/screens.ts";
import { button, MAY_MOVE, resultOf, startGame } from "./support/site.ts";

/** As Chrome does it, with capitals for the other language: each text gives way to a `<font>`. */
function translate() {
  const texts = [];
  for (const walker = document.createTreeWalker(document.body, 4); walker.nextNode();)
    texts.push(walker.currentNode);
  for (const [at, text] of texts.entries()) {
    if (!text.data.trim() || text.parentElement.closest("font, script, [translate=no]")) continue;
    const font = Object.assign(document.createElement("font"), {
      textContent: text.data.toUpperCase(),
    });
    // Some swap it in one step, and some in two.
    if (at % 2) text.replaceWith(font);
    else text.before(font);
    text.remove();
  }
}

const textOf = async (page) => (await page.locator("main").textContent()).toUpperCase();

/** Does the same on a page that is translated after every step, and on one that is left alone. */
async function expectSameText(openPage, open, steps) {
  const [plain, translated] = [await openPage(), await openPage()];
  for (const page of [plain, translated]) await open(page);
  for (const step of steps) {
    await translated.evaluate(translate);
    expect(await translated.locator("main font").count()).toBeGreaterThan(0);
    for (const page of [plain, translated]) await step(page);
    await vi.waitFor(
      async () => expect(await textOf(translated)).toBe(await textOf(plain)),
      30_000,
    );
  }
  return translated;
}

test("the status follows the turn", async ({ openPage }) => {
  const open = async (page) => {
    const seats = ["Ada", "Bob"].map((name) => ({ ...ME, name }));
    await startGame(page, { game: "connect-four", seats, options: { first: 1 } });
    await page.locator(MAY_MOVE).waitFor();
  };
  const steps = [1, 2, 1, 2, 1].map((column) => (page) => dropIn(page, column));
  const page = await expectSameText(openPage, open, steps);
  expect(await page.locator("[data-board]").count()).toBe(1);
});

test("a tool gives each new answer", async ({ openPage }) => {
  const open = (page) => page.goto("/tools/adagrams");
  const steps = ["QUIZ", "CAT", "HOUSE"].map((hand) => async (page) => {
    await page.getByRole("textbox").fill(hand);
    await page.getByRole("listitem").filter({ hasText: hand }).first().waitFor();
  });
  expect(await textOf(await expectSameText(openPage, open, steps))).toContain("HOUSE");
});

test.for(SCREENS)("%s keeps its names from a translator", async ([, screen], { page, server }) => {
  const exposed = await watchNames(page, ["Ada", "Family"]);
  await openScreen(page, server.url, screen);
  await reopenIn(page, "de");
  expect([...exposed]).toEqual([]);
});

test.for(GAME_IDS)("so does a game of %s, to its result and review", async (game, { page }) => {
  const exposed = await watchNames(page, ["Ada", "Easy bot"]);
  await startGame(page, { game, seats: [{ ...ME, name: "Ada" }, EASY_BOT] });
  await playInAnyLanguage(page, game);
  await button(resultOf(page), "More").click();
  await resultOf(page).getByRole("link", { name: "Review" }).click();
  await page.locator('[data-review="ready"]').waitFor();
  expect([...exposed]).toEqual([]);
});

test("so do an invitation, a friend's news and a rematch", async ({ page, server }) => {
  const exposed = await watchNames(page, ["Bob"]);
  const bob = await signUp(server.url, "Bob");
  const { id } = await bob.createMatch({ game: "connect-four", seats: [ME, OPEN] });
  await page.goto(`/match/${id}`);
  await page.getByRole("heading", { name: "Bob invites you" }).waitFor();
  await button(page, "Take a seat").click();
  await page.locator("[data-board]").waitFor();
  await resign(bob, await bob.match(id));
  await resultOf(page).getByText("Bob resigned.").waitFor();
  await bob.rematch(id);
  await resultOf(page).getByText("Bob wants a rematch.").waitFor();
  await page.goto("/");
  await page.getByText("with Bob").first().waitFor();
  expect([...exposed]).toEqual([]);
});

test("T throws on a Russian keyboard, and a digit keeps a die on a French one", async ({
  page,
}) => {
  await startGame(page, { game: "yahtzee", seats: [ME] });
  const keyboard = await page.context().newCDPSession(page);
  const press = (key, code) =>
    keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  await page.locator(MAY_MOVE).waitFor();
  await sending(page, () => press("е", "KeyT"));
  await press("é", "Digit2");
  await dieOf(page, 2).and(page.locator('[aria-pressed="true"]')).waitFor();
});

import type { Page } from "playwright-core";
import { EASY_BOT, ME, playToEnd } from "#test/support/players.ts";
import { columnOf } from "./drivers/connect-four.ts";
import { boardOf } from "./drivers/driver.ts";
import { playOn } from "./drivers/index.ts";
import { codeField } from "./drivers/mastermind.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  button,
  clientOf,
  PHONE,
  reachPhase,
  resign,
  resultOf,
  startGame,
} from "./support/site.ts";

const verdictOf = (page: Page, text: string | RegExp) =>
  page.locator("[data-verdict]").filter({ hasText: text }).waitFor();
const link = (page, name) => page.getByRole("link", { name }).first();

test("a bad game gets its Skill, a lesson, a puzzle and a place on the player's page", async ({
  openPage,
}) => {
  const page = await openPage({ viewport: PHONE });
  const client = await clientOf(page);
  await playToEnd(
    [client],
    await client.createMatch({ game: "connect-four", seats: [ME, EASY_BOT] }),
  );
  // Yellow has three in column 7, and the player looks away.
  const rows = ["0000000", "0000000", "0000000", "0000002", "0001002", "0101002"];
  const board = rows.map((row) => Array.from(row, Number));
  await startGame(page, {
    game: "connect-four",
    seats: [ME, { kind: "bot", level: "hard" }],
    options: { board, first: 1 },
  });
  await playOn(page, "connect-four");
  await button(resultOf(page), "More").click();
  await resultOf(page).locator('[data-assessment="ready"]').waitFor();
  expect(await resultOf(page).locator("[data-result-picture] .lit").count()).toBe(4);
  expect(await resultOf(page).innerText()).not.toMatch(/1st of|Luck/);

  await link(resultOf(page), "Review").click();
  const lesson = page.getByRole("heading", { name: "One to learn from" }).locator("..");
  await lesson.getByText("Your opponent had three in a line, and needed only column 7.").waitFor();
  await link(lesson, "Open in the tool").click();
  await verdictOf(page, "column 7");
  await page.goBack();
  await button(lesson, "Try again from here").click();
  await reachPhase(page, "playing");
  await page.getByText("Hard bot").first().waitFor();
  await resign(page);
  await reachPhase(page, "over");

  await page.goto("/learn?game=connect-four");
  await page.getByText("From your game").waitFor();
  await button(page, "Show the answer").click();
  // Missed, it has to wait, and the link still leads to it.
  await page.goto("/me");
  await link(page, "1 puzzle from your own mistakes").click();
  await page.getByText("this try is practice").waitFor();
  await columnOf(page, 7).click();
  await page.getByText("Right!").waitFor();
  await button(page, "Next puzzle").click();
  await page.getByText("The next one comes back in 10 min.").waitFor();
  await link(page, "Try new puzzles").click();
  await page.getByText("Win in 2 moves.").waitFor();
  await expectAccessible(page);
  await button(page, "Show the answer").click();
  const verdict = page.locator('[data-puzzle="over"]').getByRole("status").first();
  const answered = await verdict.textContent();
  await link(page, "Open in the tool").click();
  await verdictOf(page, "You can win");
  await page.goBack();
  expect(await verdict.textContent()).toBe(answered);

  await page.goto("/me");
  const progress = page.getByRole("region", { name: "Progress" });
  await progress.getByRole("row", { name: "Hard bot 0 0 1" }).waitFor();
  expect(await progress.innerText(), "the game tried again too").toMatch(/Played\s+3/);
  await button(progress, "Work out Skill for earlier games").click();
  await button(progress, "Work out Skill for earlier games").waitFor({ state: "detached" });
  await expectAccessible(page);
});

test("the Connect Four tool keeps its line in the address, and names a bad one", async ({
  page,
}) => {
  await page.goto("/tools/connect-four?moves=4455");
  await boardOf(page)
    .getByRole("button", { name: "Column 3, 6 free, win in 2 moves, best" })
    .waitFor();
  await columnOf(page, 3).click();
  await page.waitForURL("**?moves=44553");
  await button(page, "Undo").dblclick();
  await page.waitForURL("**?moves=445");
  await button(page, "Redo").click();
  await verdictOf(page, "You can win in 2 moves");
  await expectAccessible(page);

  await page.getByText("Start from a position", { exact: true }).click();
  await button(page, "Paste as text").click();
  await page.getByRole("textbox").fill("4453");
  await page.waitForURL("**?moves=4453");
  await page.getByRole("textbox").fill(`${".......\n".repeat(5)}..OX...`);
  await page.getByRole("radio", { name: "Yellow" }).check();
  await page.waitForURL("**0012000&first=2");
  await page.getByRole("textbox").fill(`${".......\n".repeat(4)}XX.XX..\nOOOOX..`);
  await page.getByRole("main").getByText("No game could reach the starting board").waitFor();

  await page.goto("/tools/connect-four?moves=48");
  await page.getByText('Move 2 is "8", but a column is 1 to 7.').waitFor();
});

test("the score pad outlasts a reload, and a link to another position", async ({ page }) => {
  await page.goto("/tools/yahtzee");
  await page.getByText("Players (1)").click();
  await button(page, "Add a player").click();
  for (const face of [6, 4, 6, 1, 6]) await button(page, `Add a ${face}`).click();
  await verdictOf(page, /Keep the three sixes: \d+% to win\./);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Sixes, score 18/ }).click();

  await page.goto("/tools/yahtzee?dice=11346&left=2");
  await verdictOf(page, "Keep the four.");
  await button(page, "Go to your own pad").click();
  await page.waitForURL("**/tools/yahtzee?rival=x-x-x-x-x-18-x-x-x-x-x-x-x&player=2");
  await page.reload();
  await page.getByRole("row", { name: "Total 18 0" }).waitFor();
  await verdictOf(page, "Player 2: tap in");
});

test("the Mastermind tool points out clues that disagree, a puzzle marks a guess, and the word finder lists a hand", async ({
  page,
}) => {
  await page.goto("/tools/mastermind?guesses=aabb-00");
  await verdictOf(page, "256 codes");
  await page.getByLabel("Guess 2").fill("abab");
  await page.getByLabel("In the right place").selectOption("1");
  await button(page, "Add this guess").click();
  await verdictOf(page, "the clues to guesses 1 and 2 contradict each other");
  await expectAccessible(page);

  await page.getByLabel("Guess 3", { exact: true }).fill("cc");
  const editor = page.getByRole("form", { name: "Edit guess 1" });
  await button(page, "Edit guess 1").click();
  await editor.getByLabel("In the right place").selectOption("1");
  await editor.getByLabel("Guess 1").fill("aacc");
  await expectAccessible(page);
  await button(editor, "Save").click();
  await page.waitForURL("**?guesses=AACC-10,ABAB-10");
  await verdictOf(page, "still possible");
  await button(page, "Undo the change to guess 1").click();
  await page.waitForURL("**?guesses=AABB-00,ABAB-10");
  expect(await page.getByLabel("Guess 3", { exact: true }).inputValue()).toBe("cc");

  await page.goto("/tools/mastermind?guesses=aabb-rxxx,cdef-wwxx&clues=letters");
  await verdictOf(page, "possible");
  await button(page, "Edit guess 2").press("Enter");
  await page.locator("form :focus").press("Escape");
  await button(page, "Edit guess 2").and(page.locator(":focus")).waitFor();
  await button(page, "Edit guess 1").click();
  await button(editor, "Peg 4: absent").press("Space");
  await button(editor, "Save").click();
  await page.waitForURL("**?guesses=AABB-rxxw,CDEF-wwxx&clues=letters");
  await verdictOf(page, "No code fits: the clue to guess 1 can't be right.");

  await page.goto("/learn?game=mastermind");
  await codeField(page).fill("aaaa");
  await button(page, "Guess").click();
  await page.getByText(/^(That goes against the clue|Right!)/).waitFor();

  await page.goto("/tools/adagrams?letters=tac");
  await page.getByRole("list", { name: "Common words" }).getByText("CAT").waitFor();
  await page.getByLabel("Letters").fill("nitwit");
  const obscure = page.getByRole("list", { name: /^Obscure words/ });
  await obscure.waitFor();
  expect(await obscure.getByRole("button").count()).toBe(0);
  await button(page, "NITWIT").last().click();
  await page.getByRole("dialog").getByText("noun (an insult):").waitFor();
  await page.keyboard.press("Escape");
  await page.getByLabel("Letters").fill("tac4");
  await page.getByText('not "4"').waitFor();
});

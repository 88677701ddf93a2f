import { ME } from "#test/support/players.ts";
import { boardOf, nextRoundButton, sending } from "../drivers/driver.ts";
import { playOn } from "../drivers/index.ts";
import { codeField, readGuesses, tapCode } from "../drivers/mastermind.ts";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { clientOf, startGame } from "../support/site.ts";
import { expectRefusal, holdMoves } from "./support.ts";

const SOLO = { game: "mastermind", seats: [ME] } as const;

const enter = (page, code) => sending(page, () => page.keyboard.type(`${code}\n`));
const takeDevice = (page) => page.getByRole("button", { name: /^I am / }).click();

/** Two on one device, so that the test chooses the code. */
async function withCode(page, code: string, options = {}) {
  await startGame(page, { game: "mastermind", seats: [ME, { kind: "me", name: "Bo" }], options });
  await takeDevice(page);
  await enter(page, code);
  await takeDevice(page);
}

test("a faulty guess is named, kept whole, and costs nothing", async ({ page }) => {
  await withCode(page, "FFFF");
  for (const [guess, reason] of [
    ["abcde", "too long: it has 5 letters"],
    ["ab", "too short: it has 2 letters"],
    ["abxd", 'A to F, not "X"'],
  ]) {
    await page.keyboard.insertText(guess);
    await page.keyboard.press("Enter");
    await expectRefusal(page, reason);
    expect(await codeField(page).inputValue()).toBe(guess);
    await page.keyboard.press("Escape");
  }
  await tapCode(page, "ABCDE");
  await expectRefusal(page, "A code has 4 pegs.");
  expect(await readGuesses(page)).toEqual([]);

  await page.keyboard.press("Escape");
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText(" aBcf\n"));
  await page.getByRole("heading", { level: 1 }).click();
  await page.keyboard.press("ControlOrMeta+V");
  const release = await holdMoves(page);
  await page.keyboard.press("Enter");
  expect(await readGuesses(page)).toEqual(["ABCF: checking."]);
  release();
  await expect
    .poll(() => readGuesses(page))
    .toEqual(["A absent, B absent, C absent, F right place."]);
});

test("a friend's code is hidden as it is typed, and from its breaker", async ({ page }) => {
  await startGame(page, { game: "mastermind", seats: [ME, ME] });
  await takeDevice(page);
  await page.keyboard.type("abcd");
  expect(await codeField(page).getAttribute("type")).toBe("password");
  expect(await codeField(page).locator("..").innerText()).toMatch(/^(•\s*){4}$/);
  await expectAccessible(page);
  await enter(page, "");
  await takeDevice(page);
  await boardOf(page).getByRole("img", { name: "The code is hidden" }).waitFor();
  expect(await page.getByRole("button", { name: "Show code" }).count()).toBe(0);

  await enter(page, "aabb");
  const letters = await page
    .getByRole("list", { name: "Guesses" })
    .locator("b")
    .evaluateAll((all) => all.map((letter) => getComputedStyle(letter).color));
  const [exact, absent, misplaced] = letters;
  expect(letters).toEqual([exact, absent, misplaced, absent]);
  expect(new Set(letters).size).toBe(3);

  await enter(page, "abcd");
  expect(await page.getByRole("alertdialog").innerText()).toContain("broke the code in 2 guesses");
});

test("counts don't tell which, and the last wrong guess shows the code", async ({ page }) => {
  await withCode(page, "AABC", { clues: "counts", maxGuesses: 2 });
  await enter(page, "DEAA");
  expect(await readGuesses(page)).toEqual(["D E A A: 0 right place, 2 wrong place."]);
  await expectAccessible(page);
  await enter(page, "FFFF");
  expect(await page.getByRole("alertdialog").innerText()).toContain("The code was AABC.");
});

test("a round's result stays, with totals, until the players swap", async ({ page }) => {
  await withCode(page, "BEAD", { rounds: 2 });
  await enter(page, "BEAD");
  await page.getByRole("heading", { name: "Bo broke the code in 1 guess." }).waitFor();
  expect(await boardOf(page).getByRole("row", { name: /^Bo\b/ }).innerText()).toMatch(/1\s*$/);
  await expectAccessible(page);
  await nextRoundButton(page).click();
  await page.getByRole("heading", { name: /^Set a code for/ }).waitFor();
});

test("the player's best outlives corrupt storage, and belongs to its options", async ({ page }) => {
  await clientOf(page);
  await page.evaluate(() => localStorage.setItem("parlour:mastermind-best:letters:4:6:10:1", "{"));
  await startGame(page, SOLO);
  await playOn(page, "mastermind");
  const result = page.getByRole("alertdialog");
  await result.getByRole("button", { name: "More" }).click();
  await result.getByText("A new best with these options.").waitFor();
  const [, guesses] = /Cracked in (\d+) guess/.exec(await result.innerText())!;

  await page.evaluate(() => (document.body.dataset.kept = "yes"));
  await result.getByRole("button", { name: "Play again" }).click();
  await boardOf(page).getByText(`Your best: ${guesses}`).waitFor();
  expect(await page.locator("body").getAttribute("data-kept")).toBe("yes");

  await page.goto("/play/mastermind");
  await page.getByText(`Your best with these options: ${guesses} guess`).waitFor();
  await page.getByLabel("Colours").selectOption("7");
  await page.getByRole("button", { name: "Start the game" }).click();
  expect(await codeField(page).getAttribute("aria-label")).toContain("A to G");
  expect(await boardOf(page).innerText()).not.toContain("Your best");
});

test("the best is kept for the visit when storage is blocked", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await page.goto("/play/mastermind");
  await page.getByRole("button", { name: "Start the game" }).click();
  await playOn(page, "mastermind");
  await page.getByRole("alertdialog").getByRole("button", { name: "Play again" }).click();
  await boardOf(page)
    .getByText(/^Your best: \d+$/)
    .waitFor();
});

import { loadEngineFor } from "#engines/registry.ts";
import { ME } from "#test/support/players.ts";
import { handOf, readHand, tapWord, wordField, wordsToPlay } from "../drivers/adagrams.ts";
import { boardOf, focused, nextRoundButton, sending } from "../drivers/driver.ts";
import { playOn } from "../drivers/index.ts";
import { expectAccessible } from "../support/axe.ts";
import { allowNetworkFaults, expect, test } from "../support/fixtures.ts";
import { startGame } from "../support/site.ts";
import { expectRefusal, holdMoves, TOUCH } from "./support.ts";

/** Any tiles make a word, so no test depends on the deal. */
const ANY_WORD = { game: "adagrams", seats: [ME], options: { dictionary: false } } as const;

const played = (page) => page.getByRole("list", { name: "Words this round" }).getByRole("listitem");

/** All ten tiles, in an order that spells nothing. */
async function nonsenseFrom(page): Promise<string> {
  const [hand, spelt] = [await readHand(page), await wordsToPlay(page)];
  return [hand, hand.toSorted()].map((tiles) => tiles.join("")).find((it) => !spelt.includes(it))!;
}

test("tiles are tapped, taken back and shuffled, and no keyboard rises", async ({ openPage }) => {
  const page = await openPage(TOUCH);
  await startGame(page, ANY_WORD);
  const hand = await readHand(page);
  const tiles = handOf(page).getByRole("button");

  for (const place of [9, 0, 4]) await tiles.nth(place).tap();
  await tiles.nth(0).tap();
  expect(await wordField(page).inputValue()).toBe(hand[9] + hand[4]);
  expect(
    await tiles.evaluateAll((all) =>
      all.flatMap((tile, at) => (tile.ariaPressed === "true" ? at : [])),
    ),
  ).toEqual([4, 9]);
  expect(await page.locator("input:focus").count()).toBe(0);

  const before = await tiles.allInnerTexts();
  await page.getByRole("button", { name: "Shuffle" }).tap();
  expect(await tiles.allInnerTexts()).not.toEqual(before);
  expect((await tiles.allInnerTexts()).sort()).toEqual(before.sort());

  await sending(page, () => page.getByRole("button", { name: "Play word" }).tap());
  expect(await played(page).innerText()).toContain(hand[9] + hand[4]);
});

test("a refused word says why, and stays to be mended", async ({ page }) => {
  await startGame(page, { game: "adagrams", seats: [ME] });
  const hand = await readHand(page);

  const absent = [..."QZXJKVWYFHB"].find((letter) => !hand.includes(letter))!;
  const nonsense = await nonsenseFrom(page);

  for (const [word, reason] of [
    ["straße", 'not "ß"'],
    ["d0g", 'not "0"'],
    [absent, `The hand has no ${absent}.`],
    [nonsense, `${nonsense} is not in the dictionary.`],
  ]) {
    // Typing replaces the word that was refused.
    await page.keyboard.type(`${word}\n`);
    await expectRefusal(page, reason);
    expect(await wordField(page).inputValue()).toBe(word);
  }
  expect(await played(page).count()).toBe(0);
  await expectAccessible(page);
});

test("words typed ahead of a slow server show at once, and all count", async ({ page }) => {
  await startGame(page, ANY_WORD);
  const hand = (await readHand(page)).join("");
  const release = await holdMoves(page);
  for (const length of [2, 3, 4]) await page.keyboard.type(`${hand.slice(0, length)}\n`);
  expect(await played(page).count()).toBe(3);

  await page.keyboard.type(`${hand.slice(0, 2)}\n`);
  await expectRefusal(page, "already played");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  release();
  await nextRoundButton(page).waitFor();
  expect(await boardOf(page).getByRole("listitem").count()).toBe(3);
});

test("a word refused while the next is being typed is still reported", async ({ page }) => {
  await startGame(page, { game: "adagrams", seats: [ME] });
  const nonsense = await nonsenseFrom(page);
  const release = await holdMoves(page);
  await page.keyboard.type(`${nonsense}\na`);
  release();
  await expectRefusal(page, `${nonsense} is not in the dictionary.`);
  await page.keyboard.type("b");
  await expectRefusal(page, nonsense);
  expect(await wordField(page).inputValue()).toBe("ab");
});

test("Done plays the word on the rack, and asks when there is no word", async ({ page }) => {
  await startGame(page, ANY_WORD);
  const word = (await readHand(page)).slice(0, 3).join("");
  await tapWord(page, word);
  await page.getByRole("button", { name: "Done", exact: true }).click();
  await boardOf(page).getByRole("img", { name: word }).waitFor();

  await nextRoundButton(page).click();
  await page.getByRole("button", { name: "Done", exact: true }).click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Finish" }).click();
  await page.getByRole("heading", { name: "Nobody scores in round 2" }).waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Nobody scores in round 2" }).waitFor();
});

test("a solo round shows par, whose meaning opens, and opens again offline", async ({ page }) => {
  await startGame(page, { game: "adagrams", seats: [ME] });
  const engine = await loadEngineFor("adagrams");
  // A hand in a thousand spells no common word.
  while (!engine.parOf(await readHand(page)))
    await startGame(page, { game: "adagrams", seats: [ME] });
  const { word } = engine.parOf(await readHand(page))!;
  await page.keyboard.press("Enter");
  await page.getByRole("alertdialog").getByRole("button", { name: "Finish" }).click();

  const par = boardOf(page).getByRole("button", { name: word, exact: true });
  const meaning = page.getByRole("dialog", { name: word });
  await par.click();
  await meaning.getByRole("listitem").first().waitFor();
  const senses = await meaning.getByRole("listitem").allInnerTexts();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await focused(par);

  allowNetworkFaults(page);
  await page.context().setOffline(true);
  await par.click();
  await expect.poll(() => meaning.getByRole("listitem").allInnerTexts()).toEqual(senses);
});

test("on one device, words are hidden until the round's result", async ({ page }) => {
  await startGame(page, { ...ANY_WORD, seats: [ME, { kind: "me", name: "<b>Bo</b>" }] });
  const word = (await readHand(page)).reverse().join("");
  await sending(page, () => page.keyboard.type(`${word}\n`));
  await sending(page, () => page.keyboard.press("Enter"));
  await page.getByRole("button", { name: "I am <b>Bo</b>" }).click();
  expect(await page.locator("main").textContent()).not.toContain(word);

  await playOn(page, "adagrams", { moves: 1 });
  const rows = await boardOf(page).getByRole("row").allInnerTexts();
  expect(rows).toEqual([
    expect.stringContaining("Total"),
    expect.stringContaining(word),
    expect.stringContaining("<b>Bo</b>"),
  ]);
  await expectAccessible(page);
});

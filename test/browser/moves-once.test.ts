// A move belongs to whoever made it, once. The races themselves are tested beside `LiveMatch`.
import { GAME_IDS } from "#rules";
import { EASY_BOT, ME, play } from "#test/support/players.ts";
import { readHand } from "./drivers/adagrams.ts";
import { columnOf } from "./drivers/connect-four.ts";
import { boardOf, nextRoundButton, sending } from "./drivers/driver.ts";
import { playOn } from "./drivers/index.ts";
import { readGuesses } from "./drivers/mastermind.ts";
import { dieOf, throwButton } from "./drivers/yahtzee.ts";
import { allowNetworkFaults, expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/network.ts";
import { button, clientOf, MAY_MOVE, PHONE, startGame } from "./support/site.ts";

const AGAINST_BOT = { game: "connect-four", seats: [ME, EASY_BOT], options: { first: 1 } } as const;
const ANY_WORD = { game: "adagrams", seats: [ME], options: { dictionary: false } } as const;

const read = async (page, id) => (await clientOf(page)).match(id);

/** Taps, and taps the same spot again the moment that the answer is on the screen. */
async function tapTwice(control) {
  await control.evaluate(async (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const at = { clientX: left + width / 2, clientY: top + height / 2, detail: 1, bubbles: true };
    const room = document.querySelector("[data-version]");
    const { version } = room.dataset;
    element.dispatchEvent(new MouseEvent("click", at));
    await new Promise((resolve) => {
      const check = () => room.dataset.version !== version && room.dataset.busy === "false";
      new MutationObserver(() => check() && resolve()).observe(room, { attributes: true });
    });
    // Where the control has gone, the worst that could lie under the finger is the next button.
    const under = element.isConnected ? element : room.querySelector("[data-autofocus]");
    under.dispatchEvent(new MouseEvent("click", { ...at, cancelable: true }));
  });
  await control.page().locator(MAY_MOVE).waitFor();
}

test("a double tap spends one throw, and kept dice outlast a reload", async ({ page }) => {
  const id = await startGame(page, { game: "yahtzee", seats: [ME] });
  await tapTwice(throwButton(page));
  for (const die of [2, 5]) await dieOf(page, die).click();
  await page.reload();
  await sending(page, () => throwButton(page).click());
  expect((await read(page, id)).view.rolls.map(({ keep }) => keep)).toEqual([[], [1, 4]]);
});

test("a double tap plays for one seat, and skips no round's result", async ({ page }) => {
  const id = await startGame(page, { ...AGAINST_BOT, seats: [ME, ME] });
  await tapTwice(columnOf(page, 4));
  await sending(page, () => columnOf(page, 5).click());
  expect((await read(page, id)).view.columns).toEqual([4, 5]);

  await startGame(page, ANY_WORD);
  await sending(page, async () => page.keyboard.type(`${(await readHand(page))[0]}\n`));
  await tapTwice(page.getByRole("button", { name: "Done" }));
  expect(await nextRoundButton(page).isVisible()).toBe(true);
});

test.for(GAME_IDS)("%s: one device keeps its seat, whatever befalls it", async (game, { page }) => {
  const names = game === "adagrams" ? ["Ada", "Bo", "Cy"] : ["Ada", "Bo"];
  await startGame(page, { game, seats: names.map((name) => ({ ...ME, name })) });
  const status = () => page.locator("[data-status]").innerText();
  for (let moment = 0; moment <= names.length; moment++) {
    const before = await status();
    for (const event of ["online", "visibilitychange"]) {
      const looked = page.waitForResponse("**/api/matches/*");
      await page.evaluate(
        (type) => document.dispatchEvent(new Event(type, { bubbles: true })),
        event,
      );
      await looked;
    }
    expect(await status()).toBe(before);
    await page.reload();
    expect(await status()).toBe(before);
    if (moment < names.length) await playOn(page, game, { moves: 1 });
  }
  if (game === "adagrams") {
    // Everyone reads the result, and then the device goes back to the first seat.
    await nextRoundButton(page).click();
    await button(page, "I am Ada").waitFor();
  }
});

test("a word on the rack as the clock ends is played", async ({ page }) => {
  const id = await startGame(page, { ...ANY_WORD, secondsPerStep: 3600 });
  const word = (await readHand(page)).slice(0, 4).join("");
  await page.keyboard.type(word);
  await intercept(page, `**/api/matches/${id}`, async (route) => {
    const response = await route.fetch();
    const match = await response.json();
    const deadline = new Date(Date.now() + 1000).toISOString();
    await route.fulfill({ response, json: { ...match, status: { ...match.status, deadline } } });
  });
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect
    .poll(async () => (await read(page, id)).view.words, { timeout: 20_000 })
    .toMatchObject([{ word }]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a guess that is repeated is asked about first", async ({ page }) => {
  await startGame(page, { game: "mastermind", seats: [ME], options: { length: 6 } });
  await sending(page, () => page.keyboard.type("aabbcc\n"));
  await page.keyboard.type("aabbcc\n");
  await page.getByRole("alertdialog", { name: "Guess AABBCC again?" }).waitFor();
  await page.keyboard.press("Escape");
  expect(await readGuesses(page)).toHaveLength(1);
  await button(boardOf(page), "Guess").click();
  await sending(page, () => button(page, "Guess it again").click());
  expect(await readGuesses(page)).toHaveLength(2);
});

test("a move is sent from another page, or is said to have come too late", async ({ page }) => {
  allowNetworkFaults(page);
  await page.setViewportSize(PHONE);
  const id = await startGame(page, AGAINST_BOT);
  const client = await clientOf(page);
  const waiting = page.getByText("Your move in Connect Four will be sent");
  async function moveAndLeave() {
    await intercept(page, "**/moves", (route) => route.abort());
    await columnOf(page, 4).click();
    await page.getByText("Offline. Your move will be sent.").waitFor();
    await page.getByRole("link", { name: "Home" }).click();
    await waiting.waitFor();
  }

  await moveAndLeave();
  await page.reload();
  await waiting.waitFor();
  await page.unrouteAll();
  await waiting.waitFor({ state: "detached" });
  expect((await client.match(id)).view.columns).toEqual([4, expect.any(Number)]);

  await page.goto(`/match/${id}`);
  await moveAndLeave();
  await play(client, await client.match(id), { type: "drop", column: 1 });
  await page.unrouteAll();
  await page.getByText("Your move in Connect Four came too late.").waitFor();
});

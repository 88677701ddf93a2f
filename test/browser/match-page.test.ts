import { EASY_BOT, ME, playToEnd, signUp, startSolo } from "#test/support/players.ts";
import { columnOf } from "./drivers/connect-four.ts";
import { DRIVERS, playOn } from "./drivers/index.ts";
import { expectAccessible } from "./support/axe.ts";
import { allowNetworkFaults, expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/network.ts";
import {
  button,
  clientOf,
  matchIdOf,
  MAY_MOVE,
  PHONE,
  reachPhase,
  resign,
  resultOf,
  startGame,
} from "./support/site.ts";

const AGAINST_BOT = { game: "connect-four", seats: [ME, EASY_BOT], options: { first: 1 } } as const;

test("a solo result gets a rank and a name that another browser sees", async ({ openPage }) => {
  const page = await openPage({ viewport: PHONE });
  const id = await startGame(page, { game: "adagrams", seats: [ME] });
  await playOn(page, "adagrams");
  const result = resultOf(page);
  await button(result, "More").click();
  await result.getByRole("link", { name: /All time \d+ new\sbest/ }).waitFor();
  await expectAccessible(page);

  const name = result.getByLabel("Your name on the leaderboard");
  await name.fill(" ");
  await button(result, "Save").click();
  await result.getByText("A name needs at least one character.").waitFor();
  await name.fill("<i>Zoë</i> 王");
  await name.press("Enter");
  await button(result, "Saved").waitFor();

  const other = await openPage();
  await other.goto("/leaderboards/adagrams/all-time");
  await other.getByRole("table").getByText("<i>Zoë</i> 王").first().waitFor();

  await page.keyboard.press("Escape");
  await button(page.getByRole("region", { name: "Result" }), "Play again")
    .and(page.locator(":focus"))
    .click();
  await reachPhase(page, "playing");
  expect(matchIdOf(page)).not.toBe(id);
  expect((await (await clientOf(page)).match(matchIdOf(page))).ranked).toBe(true);
});

test("a disc drops before the answer, and a lost answer is asked for with the same id", async ({
  page,
}) => {
  allowNetworkFaults(page);
  const id = await startGame(page, AGAINST_BOT);
  const sent = [];
  let isLosingAnswers = true;
  await intercept(page, "**/moves", async (route) => {
    sent.push(route.request().postDataJSON().id);
    const response = await route.fetch();
    await (isLosingAnswers ? route.abort() : route.fulfill({ response }));
  });

  await columnOf(page, 4).click();
  await button(page, /^Column 4, 5 free/).waitFor();
  await page.getByText("Offline. Your move will be sent.").waitFor();
  isLosingAnswers = false;
  await page.locator(MAY_MOVE).waitFor();

  expect(sent.length).toBeGreaterThan(1);
  expect(new Set(sent).size).toBe(1);
  expect((await (await clientOf(page)).match(id)).view.columns).toHaveLength(2);
});

test("a move from a tab that is out of date is refused, taken back and explained", async ({
  page,
}) => {
  const id = await startGame(page, AGAINST_BOT);
  const client = await clientOf(page);
  const move = { id: "elsewhere", seat: 0, step: 0, move: { type: "drop", column: 1 } };
  const { version, view } = await client.move(id, move);

  await columnOf(page, 7).click();
  await page.locator("[data-board]").getByText("The game has moved on.").waitFor();
  await page.locator(`[data-version="${version}"][data-active="true"]`).waitFor();
  await button(page, new RegExp(`^Column 7, ${view.columns.includes(7) ? 5 : 6} free`)).waitFor();
});

test("a bot's turn is announced throw by throw, once each", async ({ page }) => {
  await startGame(page, { game: "yahtzee", seats: [ME, EASY_BOT] });
  await page.evaluate(() => {
    window.heard = [];
    const listen = (changes) =>
      window.heard.push(
        ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)),
      );
    new MutationObserver(listen).observe(document.querySelector("[data-announcer]"), {
      childList: true,
    });
  });
  await DRIVERS.yahtzee.move(page);
  const { view } = await (await clientOf(page)).match(matchIdOf(page));
  const heard = await page.evaluate(() => window.heard);
  expect(heard.filter((line) => line.startsWith("Easy bot"))).toHaveLength(
    view.latestTurns[1].rolls.length + 1,
  );
  expect(heard.at(-1)).toMatch(/Your move\.$/);
});

test("a shared device is covered between players, after a reload too", async ({ page }) => {
  const seats = ["Ada", "Bo"].map((name) => ({ ...ME, name }));
  await startGame(page, { game: "adagrams", seats });
  await DRIVERS.adagrams.move(page);
  await button(page, "I am Bo").and(page.locator(":focus")).waitFor();
  expect(await page.locator("[data-board]").isVisible()).toBe(false);
  await expectAccessible(page);

  await page.reload();
  await button(page, "I am Bo").click();
  await page.locator("[data-board] :focus").waitFor();
  expect(await page.locator("[data-status]").innerText()).toBe("Bo to move");
});

test("resigning asks first; the rules open; the choice of sound is kept", async ({ page }) => {
  await startGame(page, AGAINST_BOT);
  await button(page, "Sound").and(page.locator("[aria-pressed=false]")).click();
  await button(page, "Rules").click();
  await page
    .getByRole("dialog", { name: "How to play Connect Four" })
    .getByText("four in a row")
    .waitFor();
  await expectAccessible(page);
  await page.reload();
  expect(await button(page, "Sound").getAttribute("aria-pressed")).toBe("true");

  await button(page, "Resign").click();
  await button(page, "Keep playing").waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  expect((await (await clientOf(page)).match(matchIdOf(page))).status.phase).toBe("playing");

  await resign(page);
  await resultOf(page).getByRole("heading", { name: "Easy bot wins" }).waitFor();
  await button(resultOf(page), "More").click();
  await resultOf(page).getByRole("link", { name: "Replay" }).click();
  await page.getByRole("group", { name: "Replay" }).waitFor();
  expect(await page.getByRole("alertdialog").count()).toBe(0);
});

test("anyone can step through a finished game and check its dice", async ({ page, server }) => {
  const player = await signUp(server.url);
  const { id } = await playToEnd([player], await startSolo(player, "yahtzee"));
  const record = await player.record(id);
  const step = () => page.getByRole("slider", { name: "Move" }).getAttribute("aria-valuetext");

  await page.goto(`/match/${id}?replay`);
  await button(page, "Next move").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await button(page, "Previous move").click();
  expect(await step()).toBe(`2 of ${record.moves.length}`);
  await expectAccessible(page);
  await page.getByRole("slider").press("End");
  await page
    .getByRole("list", { name: "Players" })
    .getByText(`${record.result.scores[0]}`)
    .waitFor();

  await button(page, "Check this game").click();
  await page
    .getByRole("dialog", { name: "Everything checks out" })
    .getByText(record.seed)
    .waitFor();
  await expectAccessible(page);

  await intercept(page, "**/record", (route) =>
    route.fulfill({ json: { ...record, result: { ...record.result, scores: [1575] } } }),
  );
  await page.reload();
  await button(page, "Check this game").click();
  await page.getByRole("dialog", { name: "This record is wrong" }).getByText("1575").waitFor();
});

test("a dialog that hears of its closing only once its page has gone does nothing", async ({
  page,
}) => {
  await startGame(page, AGAINST_BOT);
  await button(page, "Rules").click();
  const rules = page.getByRole("dialog", { name: "How to play Connect Four" });
  const dialog = await rules.elementHandle();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Parlour" }).first().click();
  await button(page, "Play Yahtzee").waitFor();

  const errors = await dialog.evaluate((gone) => {
    const seen: string[] = [];
    addEventListener("error", ({ message }) => seen.push(message));
    gone.dispatchEvent(new Event("close"));
    return seen;
  });
  expect(errors).toEqual([]);
});

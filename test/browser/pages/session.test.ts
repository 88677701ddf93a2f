import type { Page } from "playwright-core";
import { createClient } from "#api";
import { EASY_BOT, ME, playToEnd, signUp, startSolo } from "#test/support/players.ts";
import { expectAccessible } from "../support/axe.ts";
import { allowNetworkFaults, expect, test } from "../support/fixtures.ts";
import { intercept } from "../support/network.ts";
import { button, clientOf, matchIdOf, reachPhase } from "../support/site.ts";

/** Signs the page's device out from another one, and gives the code that works now. */
async function signOut(page: Page, baseUrl: string): Promise<string> {
  const here = await clientOf(page);
  const { token } = await here.recover(await here.newRecoveryCode());
  return createClient({ baseUrl, token }).newRecoveryCode({ signOutOthers: true });
}

test("a device that was signed out says so, and makes no player unasked", async ({
  page,
  server,
}) => {
  const { id } = await (await clientOf(page)).me();
  const code = await signOut(page, server.url);
  const notice = page.getByRole("region", { name: "Signed out" });
  for (const path of ["/daily", "/privacy", "/"]) {
    await page.goto(path);
    await notice.getByText("You were signed out.").waitFor();
  }
  await button(page, "Play Yahtzee").click();
  await page.getByRole("dialog").getByLabel("Recovery code").fill(code);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await notice.waitFor({ state: "detached" });
  expect((await (await clientOf(page)).me()).id).toBe(id);

  await signOut(page, server.url);
  await page.reload();
  await button(notice, "Start afresh").click();
  await button(page, "Play Yahtzee").click();
  await reachPhase(page, "playing");
  expect((await (await clientOf(page)).me()).id).not.toBe(id);
});

test("the cookie brings back a player whose storage was deleted, but not one who was", async ({
  page,
}) => {
  const player = await clientOf(page);
  const { id } = await player.me();
  const match = await startSolo(player, "yahtzee");
  await Promise.all([page.waitForResponse("**/api/session"), page.reload()]);
  expect(await page.evaluate(() => document.cookie)).toBe("");

  await page.evaluate(() => localStorage.clear());
  await page.goto(`/match/${match.id}`);
  await button(page, "Resign").waitFor();
  expect((await (await clientOf(page)).me()).id).toBe(id);

  await page.evaluate(() => localStorage.setItem("parlour:mastermind-best:counts:4:6:10:1", "3"));
  await page.goto("/me");
  await button(page, "Delete me").click();
  await button(page, "Delete for good").click();
  await page.getByRole("main").getByText("Your player has been deleted").waitFor();
  await expect.poll(() => page.context().cookies()).toEqual([]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(/best|session/);
});

test("a code asks before it replaces a player, whose own code outlives a lost answer", async ({
  page,
  server,
}) => {
  allowNetworkFaults(page);
  const present = await clientOf(page);
  const { id } = await present.rename("Bob");
  await playToEnd([present], await startSolo(present, "adagrams"));
  await page.goto("/me");
  await page.getByText("Enter a code").click();
  const other = await signUp(server.url, "Ada");
  await page.getByLabel("Recovery code", { exact: true }).fill(await other.newRecoveryCode());
  await page.keyboard.press("Enter");

  const question = page.getByRole("alertdialog", { name: "Switch to Ada?" });
  await question.getByText("with a best in Adagrams").waitFor();
  await expectAccessible(page);
  await intercept(page, "**/recovery-code", async (route) => {
    const response = await route.fetch();
    await (route.request().postDataJSON().preview ? route.fulfill({ response }) : route.abort());
  });
  await button(question, "Make a recovery code").click();
  const shown = page.getByRole("alertdialog", { name: "Your recovery code" });
  await shown.getByText("didn’t confirm").waitFor();
  expect((await other.recover(await shown.locator("code").innerText())).player.id).toBe(id);
  await button(shown, "Done").click();

  await button(question, "Delete Bob, and switch").click();
  await button(page.getByRole("alertdialog", { name: "Delete Bob?" }), "Delete for good").click();
  await expect.poll(() => page.getByLabel("Your name").inputValue()).toBe("Ada");
  await expect(present.me()).rejects.toMatchObject({ code: "player-deleted" });
});

test("an open ranked game is offered by Play, and gets no hint as practice", async ({ page }) => {
  const player = await clientOf(page);
  const daily = await player.startDaily("connect-four");
  const { board, first } = daily.view;
  const options = { board, first };
  const copy = await player.createMatch({
    game: "connect-four",
    seats: daily.seat === 0 ? [ME, EASY_BOT] : [EASY_BOT, ME],
    options,
  });
  await page.goto(`/match/${copy.id}`);
  await button(page, "Hint").click();
  await page.getByText("This position is in a ranked game").waitFor();

  const open = await startSolo(player, "mastermind");
  const choose = async (choice) => {
    await page.goto("/");
    await button(page, "Play Mastermind").click();
    await button(page.getByRole("alertdialog"), choice).click();
    await reachPhase(page, "playing");
    return player.match(matchIdOf(page));
  };
  expect((await choose("Continue it")).id).toBe(open.id);
  expect(await choose("Resign it, and start anew")).toMatchObject({ ranked: true });
  expect((await player.match(open.id)).status).toMatchObject({ reason: "resigned" });
  // A game that the player ended is no news to them.
  await page.goto("/");
  await page.getByText("Continue Mastermind").first().waitFor();
  expect(await page.getByText("Ended:").count()).toBe(0);
});

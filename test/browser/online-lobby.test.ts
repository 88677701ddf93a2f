import { ME, OPEN } from "#test/support/players.ts";
import { dropIn } from "./drivers/connect-four.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  button,
  clientOf,
  joinAs,
  matchIdOf,
  MAY_MOVE,
  PHONE,
  reachPhase,
  resign,
  resultOf,
  startGame,
} from "./support/site.ts";

const DUEL = { game: "connect-four", seats: [ME, OPEN], options: { first: 1 } } as const;

test("an invitation is copied on plain HTTP, taken up, played live and played again", async ({
  page,
  openPage,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.share;
    delete Crypto.prototype.randomUUID;
    addEventListener("copy", () => (window.copied = document.activeElement.value));
  });
  await page.goto("/play/connect-four");
  await page.getByRole("radio", { name: "Invite" }).check();
  await page.getByLabel("Your name").fill("Ada");
  await page.getByRole("radio", { name: "Player 1" }).check();
  await button(page, "Create the invitation").click();
  await button(page, "Copy link").click();
  await button(page, "Copied").waitFor();
  expect(await page.evaluate(() => window.copied)).toBe(`${page.url()}?game=connect-four`);
  expect(await button(page, "Share").count()).toBe(0);
  await page.getByRole("img", { name: "QR code of the link" }).locator("path[d]").waitFor();
  await expectAccessible(page);

  const guest = await openPage({ viewport: PHONE });
  await guest.goto(page.url());
  await guest.getByRole("heading", { name: "Ada invites you" }).waitFor();
  await guest.getByLabel("Your name").fill("x".repeat(25));
  await button(guest, "Take a seat").click();
  await guest.getByText("A name has at most 24 characters.").waitFor();
  await expectAccessible(guest);
  expect((await (await clientOf(page)).match(matchIdOf(page))).status.phase).toBe("waiting");

  await joinAs(guest, matchIdOf(page), "<b>Bo</b>");
  await reachPhase(page, "playing");
  await expect.poll(() => page.title()).toBe("● Your move · Connect Four · Parlour");
  await dropIn(page, 4);
  await expect.poll(() => page.title()).toBe("<b>Bo</b> to move · Connect Four · Parlour");
  await guest.getByText("Your move", { exact: true }).waitFor();

  await resign(guest);
  await resultOf(page).getByText("<b>Bo</b> resigned.").waitFor();
  await button(resultOf(guest), "Rematch").click();
  await guest.getByRole("heading", { name: "Rematch offered" }).waitFor();
  await button(resultOf(page), "Accept the rematch").click();
  await Promise.all([reachPhase(page, "playing"), reachPhase(guest, "playing")]);
  expect(page.url()).toBe(guest.url());
  expect(await guest.locator("[data-status]").innerText()).toBe("Your move");
});

test("the host gives a seat to a bot and starts with those present", async ({ page, openPage }) => {
  const id = await startGame(page, { game: "yahtzee", seats: [ME, OPEN, OPEN, OPEN] });
  const guest = await openPage();
  await joinAs(guest, id, "Bo");
  await page.getByRole("list", { name: "Seats" }).getByText("Bo", { exact: true }).waitFor();
  expect(await button(guest, "Cancel the game").count()).toBe(0);

  await button(page, "Give to a bot: seat 4").click();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Seat the bot").click();
  await button(page, "Start with 3 players").click();
  await reachPhase(guest, "playing");
  const names = await guest.getByRole("list", { name: "Players" }).locator("bdi").allInnerTexts();
  expect(names.slice(1)).toEqual(["Bo", "Hard bot"]);
});

test("a cancelled invitation tells those who hold it", async ({ page, openPage }) => {
  await startGame(page, DUEL);
  const guest = await openPage();
  await guest.goto(page.url());
  await button(guest, "Take a seat").waitFor();
  await button(page, "Cancel the game").click();
  await button(page.getByRole("alertdialog"), "Cancel the game").click();
  await guest.getByRole("heading", { name: "This game was called off" }).waitFor();
  await expectAccessible(guest);
});

test("a late arrival watches, and takes their own seat by recovery code", async ({
  page,
  openPage,
}) => {
  const id = await startGame(page, DUEL);
  const [phone, laptop] = [await openPage(), await openPage()];
  await joinAs(phone, id, "Bo");
  await laptop.goto(`/match/${id}`);
  await reachPhase(laptop, "playing");
  await dropIn(page, 4);
  await laptop.getByText("Watching · Bo to move").waitFor();
  expect(await button(laptop, "Resign").count()).toBe(0);

  await button(laptop, "This is my seat").click();
  await laptop.getByLabel("Recovery code").fill("wrong");
  await button(laptop, "Use code").click();
  await laptop.getByRole("dialog").getByRole("alert").waitFor();
  await expectAccessible(laptop);
  await laptop.getByLabel("Recovery code").fill(await (await clientOf(phone)).newRecoveryCode());
  await button(laptop, "Use code").click();
  await laptop.locator(MAY_MOVE).waitFor();
  await dropIn(laptop, 3);
  await page.locator(MAY_MOVE).waitFor();
});

test("the countdown goes by the server's clock, and ends the game", async ({ page }) => {
  await page.clock.setFixedTime("2001-01-01");
  await startGame(page, { game: "yahtzee", seats: [ME], secondsPerStep: 10 });
  expect(await page.getByRole("timer").innerText()).toMatch(/^0:(10|0[1-9])$/);
  await resultOf(page).getByRole("heading", { name: "Out of time" }).waitFor();
});

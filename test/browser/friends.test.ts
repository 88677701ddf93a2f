import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { moveOn } from "./drivers/driver.ts";
import { playOn } from "./drivers/index.ts";
import { expectAccessible } from "./support/axe.ts";
import { launchChromium } from "./support/chromium.ts";
import { allowNetworkFaults, expect, testIn } from "./support/fixtures.ts";
import { button, DRAWN, PHONE, resign, resultOf, startGame } from "./support/site.ts";

/** Under any name but its own, the loopback is as insecure as a home network is. */
const HOME = "parlour.home.test";
const TELEVISION = { width: 1920, height: 1080 };
const SLOWLY = { timeout: 30_000 };

const test = testIn(() =>
  launchChromium([`--host-resolver-rules=MAP ${HOME} 127.0.0.1`, "--no-proxy-server"]),
);

const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });
const link = (within, name: string) => within.getByRole("link", { name, exact: true });
const inGame = (page: Page, game: string) =>
  page.locator(`${DRAWN}[data-game="${game}"][data-phase="playing"]`).waitFor();

test("a result is sent to a friend, who plays the same code and compares", async ({
  page,
  openPage,
}) => {
  const source = await startGame(page, { game: "mastermind", seats: [{ kind: "me" }] });
  await playOn(page, "mastermind");
  await button(resultOf(page), "Share").click();
  await page.getByRole("dialog").getByLabel("Your name").fill("Ada");
  await page.keyboard.press("Enter");
  const lines = (await page.locator("[data-share-text]").innerText()).split("\n");
  const [score, address] = [lines[0], lines.at(-1)];
  expect(score).toMatch(/^Mastermind on Parlour: \d+ guess(es)?\.$/);

  const friend = await openPage({ viewport: PHONE });
  await friend.goto(address);
  await heading(friend, "Ada challenges you").waitFor();
  expect(await friend.content()).not.toContain(source);
  await expectAccessible(friend);
  await friend.getByLabel("Your name").fill("Bob");
  await button(friend, "Play Mastermind").click();
  await inGame(friend, "mastermind");
  await playOn(friend, "mastermind");
  await link(resultOf(friend), "See how you compare").click();

  // The driver guesses alike from the same clues.
  await friend.getByText("You made the very same choices.").waitFor();
  await friend.getByText(/^The scores are level/).waitFor();
  await expectAccessible(friend);
  await link(friend, "Replay Bob’s game").click();
  await button(friend, "Check this game").click();
  await heading(friend, "Everything checks out").waitFor();
});

test("an evening on plain HTTP: a television, five phones and three games", async ({
  openPage,
  server,
}) => {
  const baseURL = server.url.replace("127.0.0.1", HOME);
  const tv = await openPage({ baseURL, viewport: TELEVISION });
  await tv.goto("/friends?start=party");
  expect(await tv.evaluate(() => isSecureContext)).toBe(false);
  await tv.getByRole("switch", { name: "I’m playing too" }).uncheck();
  await button(tv, "Open the party").click();
  const code = await tv.locator("[data-party-code]").innerText();
  const invitation = await tv.getByLabel("Invitation link").inputValue();
  await link(tv, "Show on a big screen").click();

  const names = ["Ada", "Bob", "Cy", "Di", "=Ed"];
  const phones: Page[] = [];
  for (const name of names) {
    const phone = await openPage({ baseURL, viewport: PHONE });
    const hasCode = phones.push(phone) % 2 === 1;
    await phone.goto(hasCode ? "/join" : invitation, { waitUntil: "networkidle" });
    if (hasCode) await phone.getByLabel("Party code").fill(code.toLowerCase());
    await phone.getByLabel("Your name").fill(name);
    await button(phone, "Join the party").click();
    await phone.getByText("You’re in.").waitFor();
  }
  await heading(tv, "5 players").waitFor();
  await expectAccessible(tv);

  async function start(title: string, prepare = async () => {}) {
    await button(tv, "Choose a game").click();
    await tv.getByRole("radio", { name: title }).check();
    await prepare();
    await button(tv, `Start ${title}`).click();
  }
  const [ada, bob, , , ed] = phones;

  // Side by side. One phone loses the network before it starts, and comes back to finish last.
  allowNetworkFaults(ed);
  await ed.context().setOffline(true);
  await start("Mastermind");
  await inGame(ada, "mastermind");
  await playOn(ada, "mastermind");
  for (const phone of phones.slice(1, 4))
    await inGame(phone, "mastermind").then(() => resign(phone));
  await heading(tv, "4 of 5 finished").waitFor();
  expect(await tv.locator("[data-board]").count()).toBe(0);
  await ed.context().setOffline(false);
  await inGame(ed, "mastermind");
  await playOn(ed, "mastermind");
  await heading(tv, "Scores after game 1").waitFor();
  await link(resultOf(bob), "Back to the party").click();
  await bob.getByText("The host is choosing the next game.").waitFor();
  await expectAccessible(bob);

  // At one table, which the television shows. The others follow from their results.
  await start("Adagrams", async () => {
    await tv.getByRole("radio", { name: "At one table" }).check();
    await tv.getByText("Options", { exact: true }).click();
    await tv.getByText("Rounds", { exact: true }).waitFor();
    expect(await tv.getByRole("radio", { name: "Everyone’s best word" }).isChecked()).toBe(true);
  });
  for (const phone of phones) await inGame(phone, "adagrams");
  await tv.locator("[data-board]").waitFor();
  await playOn(ada, "adagrams", { moves: 1 });
  await button(tv, "Host").click();
  await button(tv, "Close the game").click();
  await button(tv, "Close it").click();
  await heading(tv, "Scores after game 2").waitFor();

  // In pairs, with a bot for the fifth. A reload loses nothing.
  await start("Connect Four");
  for (const phone of phones) await inGame(phone, "connect-four");
  await bob.reload();
  await inGame(bob, "connect-four");
  const opponents = await Promise.all(phones.map((phone) => phone.locator("main").innerText()));
  expect(opponents.filter((text) => text.includes("Medium bot"))).toHaveLength(1);
  await moveOn(bob);
  await resign(bob);
  await button(tv, "Host").click();
  await button(tv, "End the evening").click();
  await button(tv, "Show the podium").click();

  for (const page of [tv, ...phones]) await heading(page, /(wins|share) the evening/).waitFor();
  const saved = ada.waitForEvent("download", SLOWLY);
  await button(ada, "Save as CSV").click();
  const [head, ...rows] = (await readFile(await (await saved).path(), "utf8")).trim().split("\r\n");
  expect(head).toContain('"Game 1: Mastermind","Game 2: Adagrams","Game 3: Connect Four"');
  expect(rows.find((row) => row.includes("Ed"))).toMatch(/^\d,"'=Ed",4\.5,/);
  expect(rows.reduce((total, row) => total + Number(row.split(",").at(-1)), 0)).toBe(3 * 15);
});

// What a phone does to a page, which a desktop never would.
import { ME, OPEN, play, resign, signUp } from "#test/support/players.ts";
import { openBoxes, throwDice } from "./drivers/yahtzee.ts";
import { allowNetworkFaults, expect, test } from "./support/fixtures.ts";
import { intercept } from "./support/network.ts";
import { button, clientOf, MAY_MOVE, PHONE, reachPhase, startGame } from "./support/site.ts";

test("an invitation goes to the share sheet, which may be closed unused", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.share = (data) => {
      window.shared.push(data);
      return Promise.reject(new DOMException("Share canceled", "AbortError"));
    };
  });
  const id = await startGame(page, { game: "yahtzee", seats: [ME, OPEN] });
  await button(page, /^Share/).click();
  expect(await page.evaluate(() => window.shared)).toEqual([
    { title: "Play Yahtzee with me", url: `${server.url}/match/${id}?game=yahtzee` },
  ]);
});

test("a tab that slept through a move, with a dead socket, shows it on waking", async ({
  page,
  server,
}) => {
  allowNetworkFaults(page);
  let isAsleep = false;
  await page.routeWebSocket("**/ws*", (socket) =>
    socket.connectToServer().onMessage((message) => isAsleep || socket.send(message)),
  );
  const id = await startGame(page, {
    game: "connect-four",
    seats: [ME, OPEN],
    options: { first: 2 },
  });
  const guest = await signUp(server.url);
  const match = await guest.join(id);
  await reachPhase(page, "playing");

  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await page.clock.install();
  await setHidden(true);
  isAsleep = true;
  // No timer runs from here on, so only the waking can bring the move.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await play(guest, match, { type: "drop", column: 3 });

  const asking = page.waitForRequest(`**/api/matches/${id}*`);
  await setHidden(false);
  await asking;
  await page.clock.resume();
  await page.locator(MAY_MOVE).waitFor();
});

test("a board from the edge's cache hides no new result", async ({ page }) => {
  const player = await clientOf(page);
  const path = "/api/leaderboards/adagrams/today";
  const stale = await page.request.get(path);
  await intercept(page, new RegExp(`${path}(\\?|$)`), (route) =>
    route.fulfill({ response: stale }),
  );
  await resign(player, await player.startDaily("adagrams"));

  await page.goto("/leaderboards/adagrams/today");
  await page.getByRole("region", { name: "Your place" }).getByText("1st").waitFor();
});

test("practice with a clock leaves the status room, while a bot's turn can be skipped", async ({
  openPage,
}) => {
  const page = await openPage({ viewport: PHONE });
  await page.goto("/play/yahtzee?way=bot");
  await page.locator("html:not([data-starting])").waitFor();
  await page.getByLabel("Player 2", { exact: true }).selectOption({ label: "Hard bot" });
  for (let more = 0; more < 2; more++)
    await button(page, "Add a bot")
      .click()
      .then(() => page.keyboard.press("Shift"));
  await page.getByRole("radio", { name: "1 minute" }).check();
  await page.getByRole("switch", { name: "Practice, with hints" }).check();
  await button(page, "Start the game").click();
  await throwDice(page);
  await openBoxes(page).last().click();
  await button(page, "Skip").waitFor();
  const { width, height } = await page.locator("[data-status]").boundingBox();
  expect(width).toBeGreaterThan(90);
  expect(height).toBeLessThan(44);
});

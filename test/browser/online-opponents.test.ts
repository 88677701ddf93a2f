import { GAME_IDS } from "#rules";
import { EASY_BOT, ME, resign, signUp } from "#test/support/players.ts";
import { dropIn } from "./drivers/connect-four.ts";
import { expectAccessible } from "./support/axe.ts";
import { launchWholeChromium } from "./support/chromium.ts";
import { allowNetworkFaults, expect, testIn, testOnOwnClock } from "./support/fixtures.ts";
import { button, clientOf, matchIdOf, MAY_MOVE, PHONE, reachPhase } from "./support/site.ts";

// Searchers who shared a server would find each other.
const test = testOnOwnClock;

const GAME = "connect-four";
const SLOW = { timeout: 20_000 };

const tileOf = (page, game = GAME) => page.locator(`li.card[data-game="${game}"]`);
const question = (page) => page.getByRole("alertdialog", { name: "Opponent found" });
const heading = (page, name) => page.getByRole("heading", { name });
const waitingAt = async ({ url }) =>
  (await (await fetch(`${url}/api/quick-match/${GAME}`)).json()).waiting;

async function search(page) {
  await page.goto("/");
  await button(tileOf(page), "Find an opponent").click();
  await heading(page, "Finding an opponent").waitFor();
}

async function playBot(page) {
  await button(page, "Play a bot meanwhile").click();
  await page.locator(MAY_MOVE).waitFor();
  await dropIn(page, 4);
  await page.locator(MAY_MOVE).waitFor();
}

/** Opens Home, and waits until it has heard who is waiting, and which games are the player's own. */
async function openHome(page) {
  await page.goto("/");
  await page.waitForLoadState("networkidle");
}

async function expectPlaying(one, other) {
  for (const page of [one, other]) await page.getByRole("timer", { name: "Time left" }).waitFor();
  expect(one.url()).toBe(other.url());
}

test("one who searches behind a bot game is seen and found by the next to come", async ({
  openPage,
  server,
}) => {
  const [ada, bob] = [await openPage({ viewport: PHONE }), await openPage({ viewport: PHONE })];
  await bob.goto("/");
  const places = () =>
    bob
      .locator("li.card, li.card button")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await bob.evaluate(() => document.fonts.ready);
  const before = await places();

  await search(ada);
  await expectAccessible(ada);
  await playBot(ada);
  await ada.reload();
  await button(ada, "Stop searching").waitFor();

  await tileOf(bob).getByText("Someone is waiting").waitFor();
  expect(await places()).toEqual(before);
  await expectAccessible(bob);
  await button(tileOf(bob), "Find an opponent").click();
  await button(question(bob), "Accept").click();
  await question(bob).getByText("Waiting for their answer").waitFor();
  await question(ada).waitFor();
  await expectAccessible(ada);
  expect(await ada.title()).toContain("Opponent found");
  const client = await clientOf(ada);
  expect(await client.openMatches()).toMatchObject([{ status: { phase: "waiting" } }]);

  await button(question(ada), "Accept").click();
  await expectPlaying(ada, bob);
  expect((await client.myMatches()).matches).toMatchObject([{ id: matchIdOf(ada), ranked: true }]);
  expect(await waitingAt(server)).toBe(0);
  await openHome(ada);
  expect(await ada.getByRole("region", { name: "Continue" }).getByRole("link").count()).toBe(1);
  expect(await button(ada, "Stop searching").count()).toBe(0);
});

test("one who accepts searches on past one who declines and one who never answers", async ({
  openPage,
  server,
}) => {
  const [ada, bob, cy] = [await openPage(), await openPage(), await openPage()];
  await search(ada);
  await search(bob);
  await button(question(ada), "Accept").click();
  await button(question(bob), "Decline").click();
  await heading(bob, "The search has stopped").waitFor();
  await ada.getByRole("region", { name: "News" }).getByText("They did not accept.").waitFor();
  await expect.poll(() => waitingAt(server), SLOW).toBe(1);

  await search(cy);
  await button(question(ada), "Accept").click();
  await question(ada).getByText("Waiting for their answer").waitFor();
  await question(cy).waitFor();
  server.passTime(30_000);
  await heading(cy, "The search has stopped").waitFor();
  await expect.poll(() => waitingAt(server), SLOW).toBe(1);
  for (const page of [bob, cy])
    expect((await (await clientOf(page)).myMatches()).matches).toEqual([]);

  await button(bob, "Search again").click();
  for (const page of [ada, bob]) await button(question(page), "Accept").click();
  await expectPlaying(ada, bob);
});

test("a searcher is not told of themself, plays unrated, and can stop in any tab", async ({
  page,
  server,
}) => {
  await search(page);
  const other = await page.context().newPage();
  await openHome(other);
  expect(await other.getByText("Someone is waiting").count()).toBe(0);
  await button(other, "Play Connect Four").click();
  await reachPhase(other, "playing");
  expect(matchIdOf(other)).toMatch(/^local-/);

  await button(other, "Stop searching").click();
  await heading(page, "The search has stopped").waitFor();
  await expect.poll(() => waitingAt(server), SLOW).toBe(0);
  await other.goto("/");
  await other.getByText("No game is waiting for you").waitFor();
});

test("a ranked bot game is followed by an unrated one while the search goes on", async ({
  page,
}) => {
  const client = await clientOf(page);
  const { id } = await resign(
    client,
    await client.createMatch({ game: GAME, seats: [ME, EASY_BOT] }),
  );
  await search(page);
  await page.goto(`/match/${id}`);
  await button(page, "Play again").first().click();
  await page.waitForURL("**/match/local-*");
  expect(await client.rankedMatches(GAME)).toEqual([]);
});

test("a search outlasts a lost network, and meets a program", async ({ page, server }) => {
  allowNetworkFaults(page);
  await search(page);
  await playBot(page);
  await page.context().setOffline(true);
  await page.waitForEvent("requestfailed");
  server.passTime(20_000);
  const program = await signUp(server.url, "Script");
  const { id } = await program.quickMatch(GAME);

  await page.context().setOffline(false);
  await button(question(page), "Accept").click();
  await expect
    .poll(async () => (await program.quickMatch(GAME)).status.phase, SLOW)
    .toBe("playing");
  await page.waitForURL(`**/match/${id}`);
});

test("a hidden tab searches on without a repeating timer", async ({ page, server }) => {
  await page.addInitScript(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.setInterval = () => 0;
  });
  await search(page);
  await (await signUp(server.url)).quickMatch(GAME);
  await expect.poll(() => page.title(), SLOW).toContain("Opponent found");
});

test("an offer is left, seen on Home by others alone, and taken in one tap", async ({
  openPage,
}) => {
  const [ada, bob] = [await openPage(), await openPage({ viewport: PHONE })];
  await search(ada);
  await button(ada, "Leave an offer").click();
  await heading(ada, "Your offer is open").waitFor();
  await button(ada, "Withdraw the offer").waitFor();
  await expectAccessible(ada);
  const id = matchIdOf(ada);
  await ada.goto("/");
  await ada.getByRole("link", { name: /Offer open/ }).waitFor();

  await bob.goto("/");
  await tileOf(bob).getByText("Offer: a day a move").waitFor();
  await ada.waitForResponse("**/api/quick-match/*");
  expect(await ada.getByText("Offer: a day a move").count()).toBe(0);
  await button(tileOf(bob), "Find an opponent").click();
  await button(bob, "Take the offer").click();
  await reachPhase(bob, "playing");
  expect(matchIdOf(bob)).toBe(id);
  expect(await button(bob, "Stop searching").count()).toBe(0);
  await ada.getByRole("link", { name: /(Your|Their) move/ }).waitFor();
});

test("Home tells a French reader that a stranger's offer has English words", async ({
  page,
  server,
}) => {
  const rival = await signUp(server.url, "Bob");
  const { id } = await rival.offer("adagrams");
  await page.goto("/fr");
  await tileOf(page, "adagrams").getByText("Les mots sont en anglais.").waitFor();
  await page.goto("/");
  await tileOf(page, "adagrams").getByText("Offer: a day a move", { exact: true }).waitFor();
  await rival.cancel(id);
});

test("a game with no live search leads straight to the offer", async ({ page, server }) => {
  const rival = await signUp(server.url, "Bob");
  await rival.offer("yahtzee");
  await page.goto("/");
  await button(tileOf(page, "yahtzee"), "Find an opponent").click();
  await reachPhase(page, "playing");

  const { id } = await (await clientOf(page)).offer("mastermind");
  await page.goto(`/match/${id}`);
  await button(page, "Withdraw the offer").click();
  await heading(page, "This offer has closed").waitFor();
  expect(await rival.openOffers()).toEqual({ games: [] });
});

test.for(GAME_IDS.filter((game) => game !== GAME))(
  "the first offer of %s is left from its set-up page, and taken there",
  async (game, { openPage }) => {
    const [ada, bob] = [await openPage({ viewport: PHONE }), await openPage()];
    await ada.goto(`/play/${game}`);
    await button(ada, "Find an opponent").click();
    await heading(ada, "Your offer is open").waitFor();

    await bob.goto(`/play/${game}`);
    await bob.getByText("An offer is open").waitFor();
    await button(bob, "Find an opponent").click();
    for (const page of [ada, bob]) await reachPhase(page, "playing");
    expect(matchIdOf(bob)).toBe(matchIdOf(ada));
  },
);

test("a searcher who is too late for an offer is told, and searches on", async ({
  page,
  server,
}) => {
  allowNetworkFaults(page);
  const rival = await signUp(server.url, "Bob");
  const { id } = await rival.offer(GAME);
  await search(page);
  await button(page, "Take the offer").waitFor();
  await rival.cancel(id);
  await button(page, "Take the offer").click();
  await page.getByText("That offer has just been taken or withdrawn.").waitFor();
  await button(page, "Leave an offer").waitFor();
  expect(await waitingAt(server)).toBe(1);
});

// Only the whole browser has notifications.
testIn(launchWholeChromium)("whoever leaves an offer is offered a push", async ({ openPage }) => {
  const page = await openPage({ serviceWorkers: "allow", permissions: ["notifications"] });
  const { id } = await (await clientOf(page)).offer("adagrams");
  await page.goto(`/match/${id}`);
  await button(page, "Tell me when it’s taken").waitFor();
  expect(await page.title()).toContain("Your offer is open");
});

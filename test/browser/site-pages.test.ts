import { isLocalId } from "#referee/ids.ts";
import { GAME_IDS, GAME_TITLES, GAMES } from "#rules";
import { ME, OPEN, signUp } from "#test/support/players.ts";
import { DRIVERS } from "./drivers/index.ts";
import { visit } from "./pages/looking.ts";
import { expectAccessible } from "./support/axe.ts";
import { allowNetworkFaults, expect, test } from "./support/fixtures.ts";
import { hold } from "./support/network.ts";
import { button, clientOf, matchIdOf, reachPhase, startGame } from "./support/site.ts";

const NARROW = { width: 320, height: 568 };

const matchOn = async (page) => (await clientOf(page)).match(matchIdOf(page));

test("one click starts each game, ranked, and Continue lists them", async ({
  openPage,
  server,
}) => {
  const page = await openPage({ viewport: NARROW });
  const hosts = new Set();
  page.on("request", (request) => hosts.add(new URL(request.url()).origin));
  await page.goto("/");
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  for (const game of GAME_IDS) {
    await button(page, `Play ${GAME_TITLES[game]}`).click();
    await reachPhase(page, "playing");
    const match = await matchOn(page);
    expect(match).toMatchObject({ game, ranked: true });
    expect(match.seats[1]?.level).toBe(GAMES[game].seats.min > 1 ? "easy" : undefined);
    await page.goBack();
  }

  await (await clientOf(page)).createMatch({ game: "yahtzee", seats: [ME, OPEN] });
  await page.reload();
  const open = page.getByRole("region", { name: "Continue" }).getByRole("link");
  await open.nth(GAME_IDS.length).getByText("Waiting for players").waitFor();
  await expectAccessible(page);
  await open.first().getByText("Your move").click();
  await reachPhase(page, "playing");
  expect([...hosts]).toEqual([server.url]);
});

test("a tap shows before the network answers, and a second tap starts no second game", async ({
  page,
}) => {
  await page.goto("/");
  const play = button(page, "Play Yahtzee");
  await page.locator("html:not([data-starting])").waitFor();
  const release = await hold(page, "**/_app/**/*.js");

  const isBusyNextFrame = await play.evaluate(async (control) => {
    control.click();
    await new Promise(requestAnimationFrame);
    return control.getAttribute("aria-disabled");
  });
  expect(isBusyNextFrame).toBe("true");
  await play.dispatchEvent("click");
  release();
  await reachPhase(page, "playing");
  expect(await (await clientOf(page)).openMatches()).toHaveLength(1);
});

test("every set-up page is accessible on a narrow screen", async ({ openPage }) => {
  const page = await openPage({ viewport: NARROW });
  for (const game of GAME_IDS) {
    await page.goto(`/play/${game}`);
    await page.getByRole("radio", { name: "One device" }).check();
    expect(await page.title()).toBe(`Play ${GAME_TITLES[game]} · Parlour`);
    await expectAccessible(page);
  }
});

test("the set-up says why a game is unranked, and starts what was asked for", async ({ page }) => {
  await page.goto("/play/yahtzee");
  await page.getByText("This game counts for the leaderboard.").waitFor();
  await page.getByRole("switch", { name: "Practice, with hints" }).check();
  await page.getByText("Practice games have hints, so they are not ranked.").waitFor();
  await page.getByRole("radio", { name: "1 minute" }).check();

  await page.getByRole("radio", { name: "One device" }).check();
  await page.getByText("Games on a shared device are not ranked.").waitFor();
  await button(page, "Add a bot").click();
  await page.getByLabel("Player 3", { exact: true }).selectOption({ label: "Perfect bot" });
  await page.getByLabel("Name of player 1").fill("Ada");
  await page.getByLabel("Name of player 2").fill("B\u202eo");
  await button(page, "Start the game").click();
  await page.getByText("A name can't have invisible").waitFor();
  await page.getByLabel("Name of player 2").and(page.locator(":focus")).fill("Bo");
  await button(page, "Start the game").click();

  await reachPhase(page, "playing");
  expect(isLocalId(matchIdOf(page))).toBe(true);
  const players = page.getByRole("list", { name: "Players" }).getByRole("listitem");
  expect(await players.allInnerTexts()).toEqual(
    ["Ada", "Bo", "Perfect bot"].map((name) => expect.stringContaining(name)),
  );
  expect(
    await page
      .getByRole("timer")
      .or(button(page, /Hint|Undo/))
      .count(),
  ).toBe(0);
});

test("an invitation takes friends and a bot, in any order, and a clock from the rest", async ({
  page,
}) => {
  await visit(page, "/play/yahtzee?way=online");
  expect(await page.getByRole("radio", { name: "Invite" }).isChecked()).toBe(true);
  expect(await page.getByRole("combobox").count()).toBe(0);

  await button(page, "Add a bot").click();
  await page.getByLabel("Player 3", { exact: true }).selectOption({ label: "Hard bot" });
  // Without the host, or the only guest, it would be no invitation.
  expect(await button(page, /^Remove player/).count()).toBe(1);
  await button(page, "Add a player").click();
  expect(await button(page, /^Remove player/).count()).toBe(3);
  await button(page, "Change the order").click();
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByLabel("Time for a move").selectOption({ label: "3 days" });
  await expectAccessible(page);
  await button(page, "Create the invitation").click();

  await reachPhase(page, "waiting");
  expect(await matchOn(page)).toMatchObject({
    secondsPerStep: 259_200,
    seats: [{ kind: "open" }, { level: "hard" }, { kind: "open" }, { mine: true }],
  });
});

test("swapping seats lets the player set Mastermind's code for a bot", async ({ page }) => {
  await visit(page, "/play/mastermind?way=bot");
  await page.getByLabel("Player 1", { exact: true }).selectOption({ label: "Medium bot" });
  await button(page, "Swap seats").click();
  await button(page, "Start the game").click();
  await reachPhase(page, "playing");
  expect((await matchOn(page)).seats).toMatchObject([{ mine: true }, { level: "medium" }]);
});

test("the sealed deal's hash is in the game's menu, to copy before the first move", async ({
  openPage,
}) => {
  const page = await openPage({
    viewport: NARROW,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await startGame(page, { game: "yahtzee", seats: [ME] });
  const { commitment } = await matchOn(page);
  expect(await page.content()).not.toContain(commitment.slice(0, 8));

  await button(page, "Game menu").click();
  await button(page, "Copy").click();
  await button(page, "Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(commitment);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Game menu").and(page.locator(":focus")).waitFor();
  await page.keyboard.press("Enter");
  await page.getByText(commitment).waitFor();
});

test("a name is reported from the game's menu", async ({ page, server }) => {
  const host = await signUp(server.url, "Bo");
  const { id } = await host.createMatch({ game: "yahtzee", seats: [ME, OPEN] });
  await (await clientOf(page)).join(id);
  await page.goto(`/match/${id}`);
  await button(page, "Game menu").click();
  await button(page, "Report a name").click();
  await button(page, "Report").click();
  await button(page, "Done").click();
  await page.getByRole("dialog", { name: "Report a name" }).waitFor({ state: "detached" });
  expect(await page.getByRole("dialog", { name: "Game menu" }).isVisible()).toBe(true);
});

test("an unknown link gets a helpful page", async ({ page }) => {
  const headings = {
    "/nowhere/at/all": "Nothing on this table",
    "/play/chess": "Nothing on this table",
    "/match/missing": "No such game",
  };
  for (const [path, name] of Object.entries(headings)) {
    await page.goto(path);
    await page.getByRole("heading", { name }).waitFor();
    await expectAccessible(page);
  }
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await page.locator("h1:focus", { hasText: "Pull up a chair." }).waitFor();
});

test("a failure says so where it happened, and mends when the network does", async ({ page }) => {
  allowNetworkFaults(page);
  const id = await startGame(page, { game: "yahtzee", seats: [ME] });
  await page.getByRole("link", { name: "Parlour" }).click();
  const link = page.locator(`a[href="/match/${id}"]`);
  await link.waitFor();

  // No service worker has kept the game here, so it can't be played offline either.
  await page.context().setOffline(true);
  await button(page, "Play Adagrams").click();
  await page
    .getByRole("listitem")
    .filter({ hasText: "Adagrams" })
    .getByText("Check your connection")
    .waitFor();
  await link.click();
  await page.getByRole("heading", { name: "No connection" }).waitFor();
  await expectAccessible(page);
  await page.context().setOffline(false);
  await reachPhase(page, "playing");

  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Privacy" }).click();
  await page.getByRole("heading", { name: "No connection" }).waitFor();
  await page.context().setOffline(false);
  await page.getByRole("heading", { name: "Privacy", level: 1 }).waitFor();
});

const SPOILERS = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  corrupt: () => ["session", "sound"].forEach((key) => localStorage.setItem(`parlour:${key}`, "{")),
};

for (const [state, spoil] of Object.entries(SPOILERS)) {
  test(`a game can be played when storage is ${state}`, async ({ page }) => {
    await page.addInitScript(spoil);
    await page.goto("/");
    await button(page, "Play Yahtzee").click();
    await reachPhase(page, "playing");
    await DRIVERS.yahtzee.move(page);
    expect(await page.locator("[data-board]").innerText()).toContain("Turn 2");
  });
}

test("all that the page and its manifest name is served", async ({ page }) => {
  const html = await (await page.request.get("/")).text();
  expect(html).not.toMatch(/unsafe-inline|%sveltekit/);

  const manifest = await (await page.request.get("/manifest.webmanifest")).json();
  const named = [...html.matchAll(/="(\/[^"]+)"/g)].map(([, path]) => path);
  expect(named).toContain("/preview.png");
  for (const path of [
    ...named,
    ...manifest.icons.map(({ src }) => src),
    "/robots.txt",
    "/notices.txt",
  ]) {
    expect((await page.request.get(path)).status(), path).toBe(200);
  }
});

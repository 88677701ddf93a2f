import type { Leaderboard } from "#api";
import { PERIOD_TITLES } from "#messages/boards.ts";
import { GAME_IDS, range } from "#rules";
import { playToEnd, resign, signUp, startSolo } from "#test/support/players.ts";
import { playOn } from "../drivers/index.ts";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { intercept } from "../support/network.ts";
import { button, clientOf } from "../support/site.ts";
import { hasFocus, link, loaded, tabTo, textOf, visit } from "./looking.ts";

const MARKUP_NAME = "<b>שרה</b> & co";

test("an empty board's game is played, then seen and replayed from another browser", async ({
  page,
  openPage,
}) => {
  await visit(page, "/leaderboards/adagrams/all-time");
  await button(page, "Play a ranked game").click();
  await playOn(page, "adagrams");
  const match = page.url();
  const result = page.getByRole("alertdialog");
  await button(result, "More").click();
  await result.getByLabel("Your name on the leaderboard").fill(MARKUP_NAME);
  await button(result, "Save").click();
  await button(result, "Saved").waitFor();
  const player = await clientOf(page);
  const [best] = (await player.profile()).bests;
  const { moves } = await player.record(best!.matchId);

  const other = await openPage();
  await visit(other, "/leaderboards");
  const game = other.getByRole("region", { name: "Adagrams" });
  await link(game, "Adagrams, all time").click();
  const row = other.getByRole("row", { name: /שרה/ });
  expect(await textOf(row)).toBe(`1 ${MARKUP_NAME} ${best!.score} Replay`);
  expect(await textOf(other.getByRole("region", { name: "Your place" }))).toContain(
    "You aren’t on this board yet",
  );

  await tabTo(link(row, `Replay of ${MARKUP_NAME}`));
  await other.waitForURL(`${match}?replay`);
  const position = other.getByRole("slider", { name: "Move" });
  expect(await position.getAttribute("aria-valuetext")).toBe(`0 of ${moves.length}`);
  await button(other, "Next move").click();
  expect(await position.getAttribute("aria-valuetext")).toBe(`1 of ${moves.length}`);
});

test("a player's own row shows at once on a top that was cached without it", async ({
  page,
  server,
}) => {
  const rival = await signUp(server.url, "Rival");
  await resign(rival, await rival.startDaily("adagrams"));
  const cached = await rival.leaderboard("adagrams", "today");
  await intercept(page, "**/api/leaderboards/adagrams/today?*", (route) =>
    route.fulfill({ json: cached }),
  );

  const player = await clientOf(page);
  const { name } = await player.me();
  await resign(player, await player.startDaily("adagrams"));
  await visit(page, "/leaderboards/adagrams/today");
  const rows = page.getByRole("table", { name: "Adagrams, today" }).locator("tbody tr");
  expect(await Promise.all((await rows.all()).map(textOf))).toEqual([
    "1 Rival 0% Replay",
    `1 ${name} You 0% Replay`,
  ]);
});

test("a player far below the top 100 has a rank, a percentile and a place in the chart", async ({
  openPage,
}) => {
  const page = await openPage({ viewport: { width: 320, height: 568 } });
  const player = await (await clientOf(page)).me();
  const top: Leaderboard = {
    entries: range(100).map((index) => ({
      rank: index + 1,
      score: 599 - index,
      player: { id: `player-${index}`, name: `Player ${index}` },
      matchId: `match-${index}`,
    })),
    total: 1_000_000,
    better: "higher",
    distribution: [
      { from: 0, to: 199, players: 400_000 },
      { from: 200, to: 399, players: 590_000 },
      { from: 400, to: 599, players: 10_000 },
    ],
  };
  const entry = { rank: 654_321, score: 190, player, matchId: "own-match" };
  await intercept(page, "**/api/leaderboards/yahtzee/all-time?*", (route) =>
    route.fulfill({ json: top }),
  );
  await intercept(page, "**/api/leaderboards/yahtzee/all-time/players/*/place?*", (route) =>
    route.fulfill({ json: { placing: { entry, total: top.total, percentile: 34.5 } } }),
  );

  await visit(page, "/leaderboards/yahtzee/all-time");
  const place = page.getByRole("region", { name: "Your place" });
  expect(await textOf(place)).toContain(
    "654,321st of 1,000,000 With 190 points, you equal or beat 34% of players.",
  );
  expect(await place.getByRole("img").getAttribute("aria-label")).toContain("You are at 0 to 199");
  await tabTo(place.getByText("Show as a table"));
  expect(await textOf(place.getByRole("row").nth(1))).toBe("0 to 199 400,000, including you");

  const rows = page.getByRole("table", { name: "Yahtzee, all time" }).locator("tbody tr");
  expect(await rows.count()).toBe(101);
  expect(await textOf(rows.last())).toBe(`654,321 ${player.name} You 190`);
  await expectAccessible(page);
});

test("a rating is one figure, and off the board until the fifth game", async ({ page }) => {
  const player = await clientOf(page);
  const playOne = async () => playToEnd([player], await startSolo(player, "connect-four"));
  const row = page.getByRole("row", { name: /You/ });
  for (let games = 0; games < 4; games++) await playOne();
  await visit(page, "/leaderboards/connect-four/all-time");
  expect(await textOf(page.getByRole("region", { name: "Your place" }))).toContain(
    `Rated ${(await player.profile()).bests[0].score} Provisional: 1 more game`,
  );
  expect(await row.count()).toBe(0);

  await playOne();
  const [{ score }] = (await player.profile()).bests;
  await visit(page, "/leaderboards/connect-four/all-time");
  expect(await textOf(row)).toMatch(new RegExp(`You 5 games ${score} Replay$`));
});

test("the overview is two requests, and an overall row leads to each game and to a report", async ({
  page,
  server,
}) => {
  const [sam, namesake] = [await signUp(server.url, "Sam"), await signUp(server.url, "Sam")];
  const { id } = await playToEnd([sam], await sam.startDaily("yahtzee"));
  await playToEnd([sam], await sam.startDaily("mastermind"));
  await resign(namesake, await namesake.startDaily("yahtzee"));
  await visit(page, "/privacy");
  await clientOf(page);
  const asked: string[] = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  await visit(page, "/leaderboards");
  expect(asked.filter((url) => url.includes("/leaderboards/"))).toHaveLength(2);
  expect(asked.length, asked.join(" ")).toBeLessThanOrEqual(4);
  expect(await textOf(page.getByRole("region", { name: "Connect Four" }))).toContain(
    "Perfect bot 100 Hard bot",
  );

  await link(page, "Overall, today").click();
  await button(page, "Report a name").click();
  await page.getByRole("dialog").getByLabel("Name").selectOption({ label: "Sam (2)" });
  await button(page, "Report").click();
  await button(page, "Done").click();
  await button(page, `Replay of Sam (${sam.id < namesake.id ? 1 : 2})`).click();
  await link(page, "Replay of Mastermind").waitFor();
  await expectAccessible(page);
  await link(page, "Replay of Yahtzee").click();
  await page.waitForURL(`**/match/${id}?replay`);

  await button(page, "Game menu").click();
  await page.getByText((await sam.match(id)).commitment).waitFor();
  const address = page.url();
  await link(page, "check").click();
  await page.getByLabel("A finished game’s link").fill(address);
  await page.keyboard.press("Enter");
  await page.getByText("Everything checks out").waitFor();
});

test.for([
  ["mastermind", "average"],
  ["yahtzee", "all-time"],
])("the rules of %s lead to its %s board", async ([game, period], { page }) => {
  await visit(page, `/play/${game}`);
  const href = await link(page.getByRole("complementary"), "Leaderboard").getAttribute("href");
  expect(href).toBe(`/leaderboards/${game}/${period}`);
});

test("ten boards are offered, and an arrow leads to yesterday and to last week", async ({
  page,
}) => {
  const offered = () =>
    page
      .locator('main a[href^="/leaderboards/"]')
      .evaluateAll((links) => [...new Set(links.map(({ pathname }) => pathname))]);
  await visit(page, "/leaderboards");
  const boards = await offered();
  expect(boards).toHaveLength(10);
  const arrows = [];
  for (const path of boards) {
    await visit(page, path);
    arrows.push(...(await offered()).filter((other) => !boards.includes(other)));
  }
  expect(arrows.toSorted()).toEqual(
    [...["overall", ...GAME_IDS].map((game) => `${game}/yesterday`), "overall/last-week"]
      .map((board) => `/leaderboards/${board}`)
      .sort(),
  );

  await visit(page, "/leaderboards/overall/week");
  await tabTo(link(page, "Last week"));
  await page.waitForURL("**/overall/last-week");
  await page.getByText("Nobody played").waitFor();
  expect(await hasFocus(link(page, "This week"))).toBe(true);
  await expectAccessible(page);
});

test("an old address shows the board that it names, and tabs keep the period and the focus", async ({
  page,
}) => {
  for (const period of ["yesterday", "week", "last-week"]) {
    await visit(page, `/leaderboards/mastermind/${period}`);
    const title = PERIOD_TITLES[period]();
    expect(await page.title()).toBe(`Mastermind, ${title.toLowerCase()} · Parlour`);
    expect(await link(page, title).getAttribute("aria-current")).toBe("page");
  }
  await tabTo(link(page, "Overall"));
  await page.waitForURL("**/leaderboards/overall/last-week");
  await loaded(page);
  expect(await page.title()).toBe("Overall, last week · Parlour");
  expect(await hasFocus(link(page, "Overall"))).toBe(true);

  await visit(page, "/leaderboards/overall/average");
  expect(await textOf(page.locator("h1"))).toBe("Nothing on this table");
});

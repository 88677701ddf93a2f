import { GAME_IDS, sum } from "#rules";
import { playToEnd, startSolo } from "#test/support/players.ts";
import { loaded } from "./pages/looking.ts";
import { allowNetworkFaults, expect, test } from "./support/fixtures.ts";
import { hold, intercept } from "./support/network.ts";
import { button, clientOf, DESKTOP, matchIdOf, PHONE } from "./support/site.ts";

test("a tap on Play before the script has come starts one game", async ({ page }) => {
  const release = await hold(page, "**/*.js");
  await page.goto("/", { waitUntil: "commit" });
  await button(page, "Play Adagrams").click();
  await button(page, "Play Yahtzee").dblclick();
  release();
  await button(page, "Resign").waitFor();
  expect(await (await clientOf(page)).openMatches()).toMatchObject([{ game: "yahtzee" }]);
});

test("a set-up filled in before the script has come starts that game", async ({ page }) => {
  const release = await hold(page, "**/*.js");
  await page.goto("/play/yahtzee", { waitUntil: "commit" });
  await page.getByRole("radio", { name: "1 minute" }).check();
  await button(page, "Start the game").click();
  release();
  await button(page, "Resign").waitFor();
  const match = await (await clientOf(page)).match(matchIdOf(page));
  expect(match.secondsPerStep).toBe(60);
});

test("a fold opened before the script has come stays open", async ({ page }) => {
  const release = await hold(page, "**/*.js");
  await page.goto("/play/connect-four", { waitUntil: "commit" });
  await page.getByText("Start from a position", { exact: true }).click();
  release();
  await loaded(page);
  expect(await button(page, "Choose a file").isVisible()).toBe(true);
});

test("a replay shows no board before its start, or else why it can't", async ({ page }) => {
  allowNetworkFaults(page);
  const player = await clientOf(page);
  const { id } = await playToEnd([player], await startSolo(player, "mastermind"));
  const release = await hold(page, "**/record");
  await page.goto(`/match/${id}?replay`);
  await page.getByRole("heading", { name: "Mastermind" }).waitFor();
  await page.getByText("Setting the table…").waitFor();
  expect(await page.locator("[data-board]").count()).toBe(0);
  release();
  await page.locator("[data-board]").waitFor();
  expect(await page.locator("[data-status]").innerText()).toBe("The start.");

  await intercept(page, "**/record", (route) => route.abort());
  await page.reload();
  await page.getByRole("alert").getByText("Check your connection").waitFor();
  await page.unrouteAll();
  await button(page, "Next move").waitFor();
});

test.for([PHONE, DESKTOP])(
  "nothing jumps as a page loads, at $width px",
  async (viewport, { openPage }) => {
    const page = await openPage({ viewport });
    const player = await clientOf(page);
    const paths = ["/daily", "/leaderboards", "/play/connect-four"];
    for (const game of GAME_IDS) paths.push(`/match/${(await startSolo(player, game)).id}`);
    const { id } = await playToEnd([player], await startSolo(player, "yahtzee"));
    paths.push(`/match/${id}?replay`);

    await page.addInitScript(() => {
      window.shifts = [];
      new PerformanceObserver((list) => {
        for (const { value, sources } of list.getEntries()) {
          const moved = sources.map(({ node, previousRect: from, currentRect: to }) =>
            [node?.outerHTML?.slice(0, 60), from.y, to.y].join(" "),
          );
          window.shifts.push({ value, moved });
        }
      }).observe({ type: "layout-shift" });
    });

    for (const path of paths) {
      await page.goto(path, { waitUntil: "networkidle" });
      await page.locator("h1").waitFor();
      const shifts = await page.evaluate(() => window.shifts);
      const total = sum(shifts.map(({ value }) => value));
      expect.soft(total, `${path} ${JSON.stringify(shifts)}`).toBeLessThan(0.01);
    }
  },
);

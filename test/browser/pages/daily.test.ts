import { GAME_IDS } from "#rules";
import { resign } from "#test/support/players.ts";
import { playOn } from "../drivers/index.ts";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { intercept } from "../support/network.ts";
import { button, clientOf, PHONE } from "../support/site.ts";
import { link, loaded, tabTo, textOf, visit } from "./looking.ts";

const DAILIES = GAME_IDS.length;
const IN_ALL = 100 * DAILIES;

test("a daily is warned of, resumed, finished once and shared", async ({ openPage, server }) => {
  const page = await openPage({
    viewport: PHONE,
    locale: "en-GB",
    timezoneId: "Asia/Kolkata",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const figures = page.locator("dl");
  await visit(page, "/daily");
  expect(await textOf(figures)).toMatch(
    new RegExp(
      `^Streak 0 days .* 0/${IN_ALL} 0 of ${DAILIES} done Next in \\d+ h \\d+ min At 0?5:30`,
    ),
  );
  expect(await page.evaluate(() => localStorage.length), "looking makes no player").toBe(0);
  expect(await button(page, /^Start /).count()).toBe(DAILIES);

  const start = button(page, "Start Mastermind");
  const warning = page.locator(`[id="${await start.getAttribute("aria-describedby")}"]`);
  expect(await textOf(warning)).toMatch(/^One attempt at each\..* even if you leave/);
  await tabTo(start);
  await playOn(page, "mastermind", { moves: 1 });
  const attempt = page.url();

  await page.goBack();
  await link(page, "Continue Mastermind").click();
  await page.waitForURL(attempt);
  await playOn(page, "mastermind");

  const { challenges } = await (await clientOf(page)).today();
  const done = challenges.find((challenge) => challenge.state === "done")!;
  const result = page.getByRole("alertdialog");
  await button(result, "Copy result").click();
  await button(result, "Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.split("\n")).toEqual([
    expect.stringMatching(/^Parlour daily, \d+ \w+ \d{4}$/),
    expect.stringMatching(new RegExp(`^[🟩⬜]{5} Mastermind ${done.score} guesses$`, "u")),
    `${done.points}/${IN_ALL}`,
    `${server.url}/daily`,
  ]);
  await expectAccessible(page);

  await link(result, `${DAILIES - 1} more challenges`).click();
  await link(page, "Review Mastermind").waitFor();
  await loaded(page);
  expect(await textOf(figures)).toContain(
    `1 day Kept for today Today ${done.points}/${IN_ALL} 1 of ${DAILIES}`,
  );
  expect(await page.locator("[data-share-text]").innerText()).toBe(copied);
  expect(await start.count()).toBe(0);

  await link(page, "Board of Mastermind").click();
  expect(await textOf(page.getByRole("region", { name: "Your place" }))).toContain(
    `1st of 1 With ${done.score} guesses`,
  );
});

test("a resigned daily is spent", async ({ page }) => {
  const player = await clientOf(page);
  await resign(player, await player.startDaily("mastermind"));
  await visit(page, "/daily");
  expect(await textOf(page.locator("li[data-game=mastermind]"))).toContain("Resigned: 33 guesses");
  expect(await button(page, /^Start /).count()).toBe(DAILIES - 1);
});

test("a page left open turns to the new day", async ({ page }) => {
  const player = await clientOf(page);
  const today = await player.today();
  await resign(player, await player.startDaily("yahtzee"));
  await page.clock.install();
  await visit(page, "/daily");
  expect(await button(page, "Start Yahtzee").count()).toBe(0);

  const resetsAt = new Date(Date.parse(today.resetsAt) + 86_400_000).toISOString();
  await intercept(page, "**/api/daily", (route) =>
    route.fulfill({ json: { ...today, day: today.resetsAt.slice(0, 10), resetsAt } }),
  );
  await page.clock.fastForward("24:00:00");
  await button(page, "Start Yahtzee").waitFor();
  expect(await textOf(page.locator("dl"))).toContain(`0 of ${DAILIES} done`);
});

test("yesterday's attempt is still offered in its last hour", async ({ page }) => {
  const player = await clientOf(page);
  const [today, { id }] = [await player.today(), await player.startDaily("yahtzee")];
  const resetsAt = new Date(Date.now() + 23.5 * 3_600_000).toISOString();
  await intercept(page, "**/api/daily", (route) =>
    route.fulfill({ json: { ...today, day: today.resetsAt.slice(0, 10), resetsAt } }),
  );
  await visit(page, "/daily");
  await link(page, "Finish Yahtzee").click();
  await page.waitForURL(`/match/${id}`);
});

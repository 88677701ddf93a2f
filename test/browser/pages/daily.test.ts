import { GAME_IDS } from "#rules";
import { resign } from "#test/support/players.ts";
import { playOn } from "../drivers/index.ts";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { intercept } from "../support/network.ts";
import { button, clientOf, matchIdOf, PHONE, reachPhase, resultOf } from "../support/site.ts";
import { link, loaded, tabTo, textOf, visit } from "./looking.ts";

const DAILIES = GAME_IDS.length;

test("a daily is warned of, resumed, finished once and shared", async ({ openPage }) => {
  const page = await openPage({
    viewport: PHONE,
    locale: "en-GB",
    timezoneId: "Asia/Kolkata",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const figures = page.locator("dl");
  await visit(page, "/daily");
  expect(await textOf(figures)).toMatch(/^Streak 0 days .* Next in \d+ h \d+ min At 0?5:30/);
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
  const result = resultOf(page);
  await result.getByText(/^Your first .* daily$/).waitFor();
  await link(result, `${DAILIES - 1} more dailies`)
    .and(page.locator(":focus"))
    .waitFor();
  expect((await textOf(result.locator(".story"))).match(/\d+/g)).toEqual([`${done.score}`]);
  expect(await textOf(result)).not.toMatch(/400|Skill|Luck|challenge/i);
  await expectAccessible(page);
  await button(result, "More").click();
  await result.locator('[data-assessment="ready"]').waitFor();
  await link(result, /^Today/).waitFor();
  await expectAccessible(page);

  await button(result, "Share").click();
  const sharing = page.getByRole("dialog", { name: "Challenge a friend" });
  await sharing.getByLabel("Your name").fill("Easy bot");
  await button(sharing, "Share").click();
  await sharing.getByText("would pass for a bot").waitFor();
  await sharing.getByLabel("Your name").fill("Ada");
  await button(sharing, "Share").click();
  await sharing.getByText("Copied. Paste it to a friend.").waitFor();
  await expectAccessible(page);
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const lines = copied.split("\n");
  expect(lines[0]).toMatch(
    new RegExp(`^Parlour daily, .*\\. Mastermind: ${done.score} guesses\\.$`),
  );
  expect(lines.filter((line) => /^[🟩🟨⬜]{4}$/u.test(line))).toHaveLength(done.score);
  await button(sharing, "Close").click();

  const friend = await openPage();
  await friend.goto(lines.at(-1));
  await friend.getByRole("heading", { name: "Ada challenges you" }).waitFor();
  await button(friend, "Play Mastermind").click();
  await reachPhase(friend, "playing");
  const other = await clientOf(friend);
  const { view } = await resign(other, await other.match(matchIdOf(friend)));
  expect(view.secret).toBe((await other.match(done.matchId)).view.past[0].secret);

  await link(result, `${DAILIES - 1} more dailies`).click();
  await link(page, "Review Mastermind").waitFor();
  await loaded(page);
  expect(await textOf(figures)).toContain("1 day Kept for today");
  expect(await textOf(page.locator("main"))).not.toMatch(/400|challenge/i);
  expect(await start.count()).toBe(0);
  await button(page, "Share Mastermind").click();
  expect(await page.locator("[data-share-text]").innerText()).toBe(
    copied.replace("guesses.", "guesses, 1st of 2."),
  );
  await page.keyboard.press("Escape");

  await link(page, "Today’s board of Mastermind").click();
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
  expect(await textOf(page.getByRole("region", { name: "How it went" }))).toContain(
    "Yesterday: Yahtzee, 0 points.",
  );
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

import { range } from "#rules";
import { resign, startSolo } from "#test/support/players.ts";
import { expect, test } from "../support/fixtures.ts";
import { intercept } from "../support/network.ts";
import { button, clientOf, DRAWN, PHONE } from "../support/site.ts";

/** Follows a link far down the page, and comes back. */
async function expectBackAt(page, link) {
  await link.scrollIntoViewIfNeeded();
  const place = async () => Math.round((await link.boundingBox()).y);
  const before = await place();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(PHONE.height);
  await link.click();
  await page.locator(DRAWN).waitFor();
  await page.goBack();
  await expect.poll(place, { timeout: 10_000 }).toBe(before);
}

test("Back returns to the same row of the history, with its older games loaded", async ({
  openPage,
}) => {
  const page = await openPage({ viewport: PHONE });
  const player = await clientOf(page);
  const oldest = await resign(player, await startSolo(player, "yahtzee"));
  for (let game = 0; game < 24; game++) await resign(player, await startSolo(player, "yahtzee"));
  await page.goto("/me");
  await button(page, "Show older games").click();
  await expectBackAt(page, page.locator(`a[href="/match/${oldest.id}"]`));
});

test("Back returns to row 60 of a board", async ({ openPage }) => {
  const page = await openPage({ viewport: PHONE });
  const player = await clientOf(page);
  await resign(player, await player.startDaily("yahtzee"));
  const board = await player.leaderboard("yahtzee", "today");
  const [first] = board.entries;
  const entries = range(100).map((index) => ({
    ...first,
    rank: index + 1,
    player: { id: `player-${index}`, name: `Player ${index + 1}` },
  }));
  await intercept(page, /\/api\/leaderboards\/yahtzee\/today(\?|$)/, (route) =>
    route.fulfill({ json: { ...board, entries, total: entries.length } }),
  );
  await page.goto("/leaderboards/yahtzee/today");
  await expectBackAt(page, page.getByRole("row").nth(60).getByRole("link"));
});

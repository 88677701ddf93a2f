import { GAME_IDS } from "#rules";
import { playToEnd, startSolo } from "#test/support/players.ts";
import { allowNetworkFaults, expect, test } from "./support/fixtures.ts";
import { button, clientOf, DESKTOP, PHONE } from "./support/site.ts";

/** Holds back the requests to these addresses until the function that it gives is called. */
async function hold(page, addresses) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(addresses, (route) => released.then(() => route.continue()));
  return release;
}

test("a match and its board are fetched, once, before the main script arrives", async ({
  page,
}) => {
  const { id } = await startSolo(await clientOf(page), "yahtzee");
  const release = await hold(page, "**/assets/index-*.js");
  const asked: string[] = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));

  const board = page.waitForResponse(
    async (response) =>
      response.url().endsWith(".js") && (await response.text()).includes("Throw the dice first."),
  );
  await page.goto(`/match/${id}`, { waitUntil: "commit" });
  await board;
  expect(await page.locator("main").count()).toBe(0);

  release();
  // Only the match's own player may resign, so the early request carried the token.
  await button(page, "Resign").waitFor();
  expect(asked.filter((path) => path.startsWith("/api/"))).toEqual([`/api/matches/${id}`]);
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

  await page.route("**/record", (route) => route.abort());
  await page.reload();
  await page.getByRole("alert").getByText("Check your connection").waitFor();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await button(page, "Next move").waitFor();
});

test.for([PHONE, DESKTOP])(
  "nothing jumps as a page is drawn part by part, at $width px",
  async (viewport, { openPage }) => {
    const page = await openPage({ viewport });
    const player = await clientOf(page);
    const paths = ["/daily", "/leaderboards", "/play/connect-four"];
    for (const game of GAME_IDS) paths.push(`/match/${(await startSolo(player, game)).id}`);
    const { id } = await playToEnd([player], await startSolo(player, "yahtzee"));
    paths.push(`/match/${id}?replay`);

    await page.addInitScript(() => {
      // As on a slow phone, each part is painted before the next is drawn.
      const { setTimeout } = window;
      const twoFrames = () =>
        new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      window.parts = Promise.resolve();
      window.setTimeout = (work, delay) => {
        if (delay !== undefined) return setTimeout(work, delay);
        window.parts = window.parts.then(twoFrames).then(work).then(twoFrames);
      };
      window.shift = 0;
      new PerformanceObserver((list) => {
        for (const { value } of list.getEntries()) window.shift += value;
      }).observe({ type: "layout-shift" });
    });

    for (const path of paths) {
      await page.goto(path, { waitUntil: "networkidle" });
      await page.locator("h1").waitFor();
      expect(await page.evaluate(() => window.parts.then(() => window.shift)), path).toBeLessThan(
        0.01,
      );
    }
  },
);

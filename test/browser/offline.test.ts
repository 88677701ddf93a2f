// The site with its server stopped, and through an upgrade.
import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { startLocal } from "#infra/local/index.ts";
import { GAME_IDS, GAME_TITLES } from "#rules";
import { runCli, scratchFolder } from "#test/support/cli.ts";
import { MOVES } from "#test/support/moves.ts";
import { columnOf, dropIn } from "./drivers/connect-four.ts";
import { playOn } from "./drivers/index.ts";
import { allowNetworkFaults, expect, test } from "./support/fixtures.ts";
import { release } from "./support/release.ts";
import { button, clientOf, MAY_MOVE, reachPhase, resign, resultOf } from "./support/site.ts";

/** A page that lets the service worker in, and a server of its own to stop and start. */
async function visit(openPage, site = process.env.PARLOUR_SITE) {
  const settings = { data: scratchFolder(), site, rateLimits: false };
  let server = await startLocal(settings);
  onTestFinished(() => server?.close());
  const { url } = server;
  const page = await openPage({ baseURL: url, serviceWorkers: "allow" });
  allowNetworkFaults(page);
  await page.goto("/");
  return {
    page,
    stop: async () => (server = await server.close()),
    start: async () => (server = await startLocal({ ...settings, port: +new URL(url).port })),
  };
}

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);
const versionOn = (page) => page.locator("[data-version]").getAttribute("data-version");

async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return download.path();
}

async function startPractice(page) {
  await page.goto("/play/connect-four");
  await page.getByText("Practice, with hints").click();
  await button(page, "Start the game").click();
  await page.locator(MAY_MOVE).waitFor();
}

test("after one visit, every game is played and reviewed with the server gone", async ({
  openPage,
}) => {
  const { page, stop, start } = await visit(openPage);
  await isKept(page);
  await stop();

  for (const game of GAME_IDS) {
    await page.goto("/");
    await button(page, `Play ${GAME_TITLES[game]}`).click();
    await page.getByText("Offline game, unranked").waitFor();
    await playOn(page, game, { moves: 1 });
    const version = await versionOn(page);
    await page.reload();
    expect(await versionOn(page)).toBe(version);
    // One guess can end Mastermind.
    if ((await page.locator('[data-phase="playing"]').count()) > 0) await resign(page);
    await reachPhase(page, "over");
    await page.goto(`${page.url()}?review`);
    await page.getByRole("region", { name: "Review" }).getByText("As a table").waitFor();
  }

  await page.getByRole("link", { name: "Replay" }).click();
  const record = await downloadFrom(button(page, "Save the record"));
  expect(await runCli(["verify", record])).toMatchObject({ status: 0, err: "" });

  await page.goto("/me");
  const progress = page.getByRole("region", { name: "Progress" });
  await expect.poll(() => progress.innerText()).toMatch(/Played\s+1/);

  await page.goto("/tools/connect-four");
  await page.locator("[data-verdict]").filter({ hasText: "column 4" }).waitFor();
  await page.goto("/learn?game=connect-four");
  await columnOf(page, 1).waitFor();
  for (const [old, now] of MOVES) {
    await page.goto(old);
    expect(page.url()).toBe(new URL(now, page.url()).href);
    expect(await page.title(), old).not.toContain("Not found");
  }

  await page.goto("/nowhere");
  await page.getByRole("heading", { level: 1 }).waitFor();
  await page.goto("/leaderboards/yahtzee/week");
  await page.getByText("No connection").waitFor();
  await start();
  await page.getByText("No connection").waitFor({ state: "detached" });

  const kept = await page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => new URL(url).pathname);
  });
  expect(kept).toContain("/index.html");
  expect(kept.filter((path) => path.startsWith("/api"))).toEqual([]);
});

test("practice stays on the device: in two tabs, undone, listed, exported and erased", async ({
  page,
}) => {
  const client = await clientOf(page);
  await startPractice(page);
  const discs = (tab) => tab.getByRole("cell", { name: /player/ }).count();
  const atFirst = await discs(page);
  const tab = await page.context().newPage();
  await tab.goto("/");
  await tab.getByText("Continue Connect Four").click();
  await dropIn(tab, 4);
  await expect.poll(() => discs(page), { timeout: 20_000 }).toBe(atFirst + 2);
  await button(tab, "Undo").click();
  await expect.poll(() => discs(page), { timeout: 20_000 }).toBe(atFirst);
  expect([await discs(tab), await client.openMatches()]).toEqual([atFirst, []]);
  await tab.close();

  await resign(page);
  await resultOf(page).waitFor();
  const address = page.url();
  await page.goto("/me");
  await page.getByRole("link", { name: /^Review Connect Four/ }).waitFor();
  const data = JSON.parse(
    readFileSync(await downloadFrom(button(page, "Download my data")), "utf8"),
  );
  expect(data.deviceGames).toMatchObject([{ record: { result: { reason: "resigned" } } }]);
  await button(page, "Delete me").click();
  await button(page, "Delete for good").click();
  await page.getByText("Your player has been deleted").first().waitFor();
  await page.goto(address);
  await page.getByRole("heading", { name: "No such game" }).waitFor();
});

test("a game goes on through an upgrade from no worker, and from one release to the next", async ({
  openPage,
}) => {
  const site = scratchFolder();
  release(site, "workerless", (text) => text.replaceAll("serviceWorker", "noWorker"));
  const { page, stop } = await visit(openPage, site);
  const releaseOnPage = () =>
    page.evaluate(() => /(\w+)-start\./.exec(document.documentElement.outerHTML)[1]);
  await page.goto("/play/connect-four?way=here");
  await button(page, "Start the game").click();
  await dropIn(page, 1);

  release(site, "first");
  await page.reload();
  await isKept(page);
  await dropIn(page, 2);

  release(site, "second");
  await page.evaluate(async () => {
    const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    document.dispatchEvent(new Event("visibilitychange"));
    await taken;
  });
  await stop();
  // The old page goes on, with scripts that it had not asked for and the server no longer has.
  await dropIn(page, 7);
  await button(page, "Rules").click();
  await page.getByRole("dialog").getByText("four in a row").first().waitFor();
  await page.keyboard.press("Escape");
  expect(await releaseOnPage()).toBe("first");

  const version = await versionOn(page);
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("link", { name: "Parlour" }).click(),
  ]);
  await page.getByText("Continue Connect Four").click();
  expect([await releaseOnPage(), await versionOn(page)]).toEqual(["second", version]);
});

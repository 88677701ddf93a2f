import { gzipSync } from "node:zlib";
import { LANGUAGE_CODES } from "#api/languages.ts";
import { GAME_IDS, GAME_TITLES } from "#rules";
import { ME, OPEN, resign as resignByApi, startSolo } from "#test/support/players.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, clientOf, reachPhase, resign, resultOf } from "./support/site.ts";

const KB = 1000;
const HOME_BUDGET = 70 * KB;
const PAGE_BUDGET = 135 * KB;

const gzippedSizes = new Map<string, number>();

/** Opens a page, uses it, and adds up the gzipped size of every script but the engines' worker. */
async function scriptBytes(page, path, use = () => page.locator("h1").waitFor()) {
  await page.goto(path);
  await use();
  await page.waitForLoadState("networkidle");
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  const scripts = [...new Set(fetched)].filter(
    (url) => url.endsWith(".js") && !url.includes("/workers/"),
  );
  expect(scripts.length).toBeGreaterThan(0);

  let bytes = 0;
  for (const url of scripts) {
    if (!gzippedSizes.has(url))
      gzippedSizes.set(url, gzipSync(await (await page.request.get(url)).body()).length);
    bytes += gzippedSizes.get(url);
  }
  return bytes;
}

test("the home page keeps to its budget, with games to continue too", async ({ page }) => {
  await startSolo(await clientOf(page), "yahtzee");
  const bytes = await scriptBytes(page, "/", () => page.getByText("Continue Yahtzee").waitFor());
  expect(bytes).toBeLessThanOrEqual(HOME_BUDGET);
});

test.for(LANGUAGE_CODES.slice(1))(
  "the largest pages keep to the budgets in %s too",
  async (code, { page }) => {
    const { id } = await startSolo(await clientOf(page), "yahtzee");
    expect(await scriptBytes(page, `/${code}`)).toBeLessThanOrEqual(HOME_BUDGET);
    for (const path of ["/play/adagrams", "/me", `/match/${id}`])
      expect(await scriptBytes(page, `/${code}${path}`), path).toBeLessThanOrEqual(PAGE_BUDGET);
  },
);

test("every page around the games keeps to the budget", async ({ page }) => {
  const league = await (await clientOf(page)).createLeague("Budget");
  const paths = ["/daily", "/leaderboards", "/leaderboards/yahtzee/week", "/me"];
  const forms = ["invite", "challenge", "party", "league"].map((form) => `/friends?start=${form}`);
  const friends = ["/friends", ...forms, "/join"];
  for (const path of [
    ...paths,
    ...friends,
    `/leagues/${league.id}`,
    "/fair-play",
    "/privacy",
    "/learn",
    ...GAME_IDS.map((game) => `/tools/${game}`),
    "/nowhere",
  ]) {
    expect(await scriptBytes(page, path), path).toBeLessThanOrEqual(PAGE_BUDGET);
  }
});

for (const game of GAME_IDS) {
  test(`every page of ${game} keeps to the budget`, async ({ page }) => {
    const client = await clientOf(page);
    const lobby = await client.createMatch({ game, seats: [ME, OPEN] });
    const daily = await client.startDaily(game);
    const finished = await resignByApi(client, await startSolo(client, game));

    const toTheResult = async () => {
      await resign(page);
      await resultOf(page).waitFor();
    };
    const checkDice = () => button(page, "Check this game").click();

    await page.goto(`/play/${game}`);
    await page.getByRole("switch", { name: "Practice, with hints" }).check();
    await button(page, "Start the game").click();
    await reachPhase(page, "playing");
    const onDevice = new URL(page.url()).pathname;

    const visits = {
      async "/"() {
        await button(page, `Play ${GAME_TITLES[game]}`).click();
        await toTheResult();
      },
      [`/play/${game}`]: () => button(page, "Start the game").waitFor(),
      [`/match/${lobby.id}?game=${game}`]: async () => {
        await page.locator("[role=img] path[d]").waitFor();
        await client.seatBot(lobby.id, 1, "easy");
        await reachPhase(page, "playing");
        await toTheResult();
      },
      [`/match/${daily.id}`]: () =>
        toTheResult().then(() => button(resultOf(page), "Share").waitFor()),
      [`/match/${finished.id}?replay`]: checkDice,
      [onDevice]: () => button(page, /Hint/).waitFor().then(toTheResult),
      [`${onDevice}?replay`]: checkDice,
      "/me": () => page.getByText("Played", { exact: true }).waitFor(),
    };
    for (const [path, use] of Object.entries(visits)) {
      expect(await scriptBytes(page, path, use), path).toBeLessThanOrEqual(PAGE_BUDGET);
    }
  });
}

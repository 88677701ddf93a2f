// What a page asks for together, and not one after another. `npm run bench -- --only waits` times it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_IDS, GAME_TITLES } from "#rules";
import { ME, OPEN, resign, signUp, startSolo } from "#test/support/players.ts";
import { allowNetworkFaults, expect, test } from "./support/fixtures.ts";
import { hold, intercept } from "./support/network.ts";
import { button, clientOf, MAY_MOVE, reachPhase } from "./support/site.ts";

const SCRIPT = /\.js$/;
const isPartOfThePage = ({ pathname }: URL) => /\/(entry|nodes)\//.test(pathname);

/** The match page, its route, the parts that it shares, and a game. */
const TABLE_SCRIPTS = 4;

/** Opens Home, and gives a wait for the scripts of a table. */
async function openHome(page): Promise<() => Promise<void>> {
  const scripts = (): Promise<number> =>
    page.evaluate(
      () =>
        performance.getEntriesByType("resource").filter(({ name }) => /\.js$/.test(name)).length,
    );
  await page.goto("/");
  await page.locator("html:not([data-starting])").waitFor();
  await page.waitForLoadState("networkidle");
  const before = await scripts();
  return () =>
    expect.poll(scripts, { timeout: 30_000 }).toBeGreaterThanOrEqual(before + TABLE_SCRIPTS);
}

test("every page names in its head each script that its scripts import", () => {
  const site = process.env.PARLOUR_SITE;
  const read = (path: string) => readFileSync(join(site, path), "utf8");
  const pages = readdirSync(site, { recursive: true }).filter((file) => /\.html$/.test(file));
  expect(pages.length).toBeGreaterThan(100);

  for (const file of pages.filter((each) => !/^(es|fr|pt)\b/.test(each))) {
    const named = [...read(file).matchAll(/(?:href|src)="(\/_app\/[^"]+\.js)"/g)].map(
      ([, path]) => path,
    );
    const imported = named.flatMap((path) =>
      [...read(path).matchAll(/(?:from|import) ?"(\.[^"]+)"/g)].map(([, to]) =>
        join(path, "..", to),
      ),
    );
    expect(imported.length, file).toBeGreaterThan(0);
    expect(
      imported.filter((path) => !named.includes(path)),
      file,
    ).toEqual([]);
  }
});

test("every page names in its head the styles of all that it shows", () => {
  const site = process.env.PARLOUR_SITE;
  const read = (path: string) => readFileSync(join(site, path), "utf8");
  const sheets = readdirSync(join(site, "_app/immutable/assets"))
    .filter((file) => file.endsWith(".css"))
    .map((file) => ({ file, css: read(`_app/immutable/assets/${file}`) }));

  for (const file of readdirSync(site, { recursive: true }).filter((each) =>
    /\.html$/.test(each),
  )) {
    const html = read(file);
    const scopes = [...new Set(html.match(/svelte-[a-z\d]+/g))];
    const needed = sheets.filter(({ css }) => scopes.some((scope) => css.includes(scope)));
    expect(needed.length, file).toBeGreaterThan(0);
    for (const sheet of needed)
      expect(html.includes(sheet.file), `${file} lacks ${sheet.file}`).toBe(true);
  }
});

test.for(GAME_IDS)(
  "Play fetches all of %s while the player is still being made",
  async (game, { page }) => {
    const tableFetched = await openHome(page);
    const release = await hold(page, "**/api/first-match");
    await button(page, `Play ${GAME_TITLES[game]}`).click();
    await tableFetched();

    await hold(page, SCRIPT);
    release();
    await page.locator(MAY_MOVE).waitFor();
  },
);

test("reaching for Play makes no player", async ({ page }) => {
  const writes: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && writes.push(request.url()));
  const tableFetched = await openHome(page);
  await button(page, "Play Yahtzee").hover();
  await tableFetched();
  expect(writes.filter((url) => !url.endsWith("/api/session/restore"))).toEqual([]);
});

test("an invitation is read once, before the rest of its page has arrived", async ({
  page,
  server,
}) => {
  const { id } = await (
    await signUp(server.url)
  ).createMatch({ game: "yahtzee", seats: [ME, OPEN] });
  const release = await hold(page, isPartOfThePage);
  const answered = page.waitForResponse(`**/api/matches/${id}?away=1`);
  await page.goto(`/match/${id}`, { waitUntil: "commit" });
  await answered;

  await hold(page, "**/api/matches/**");
  release();
  await button(page, "Take a seat").waitFor();
});

test("so is a replay's record", async ({ page }) => {
  const client = await clientOf(page);
  const { id } = await resign(client, await startSolo(client, "yahtzee"));
  const release = await hold(page, isPartOfThePage);
  const answered = page.waitForResponse(`**/api/matches/${id}/record`);
  await page.goto(`/match/${id}?replay`, { waitUntil: "commit" });
  await answered;

  await hold(page, "**/api/matches/**");
  release();
  await button(page, "Check this game").waitFor();
});

test("a clock that waits for a player starts with the board, and not with the early read", async ({
  page,
  server,
}) => {
  const host = await clientOf(page);
  const { id } = await host.createMatch({ game: "yahtzee", seats: [ME, OPEN], secondsPerStep: 60 });
  await (await signUp(server.url)).join(id);
  const heldFor = async () => (await host.match(id, undefined, { away: true })).status.heldFor;
  expect(await heldFor()).toContain(0);

  const release = await hold(page, isPartOfThePage);
  const answered = page.waitForResponse(`**/api/matches/${id}?away=1`);
  await page.goto(`/match/${id}`, { waitUntil: "commit" });
  await answered;
  expect(await heldFor()).toContain(0);
  release();
  await reachPhase(page, "playing");
  expect(await heldFor()).toBeUndefined();
});

test("an early read that fails is made again", async ({ page }) => {
  allowNetworkFaults(page);
  const { id } = await startSolo(await clientOf(page), "yahtzee");
  const release = await hold(page, isPartOfThePage);
  await intercept(page, `**/api/matches/${id}?away=1`, (route) => route.fulfill({ status: 403 }), {
    times: 1,
  });
  const answered = page.waitForResponse(`**/api/matches/${id}?away=1`);
  await page.goto(`/match/${id}`, { waitUntil: "commit" });
  expect((await answered).status()).toBe(403);
  release();
  await reachPhase(page, "playing");
});

test("a control looks pressed before any script has run", async ({ page }) => {
  await hold(page, SCRIPT);
  await page.goto("/", { waitUntil: "commit" });
  const play = button(page, "Play Yahtzee");
  const opacity = () => play.evaluate((control) => getComputedStyle(control).opacity);
  await play.hover();
  expect(await opacity()).toBe("1");
  await page.mouse.down();
  await expect.poll(opacity, { timeout: 30_000 }).toBe("0.8");
});

test("no bar shows for parts that nobody waits for", async ({ page, server }) => {
  const { id } = await (await clientOf(page)).createMatch({ game: "yahtzee", seats: [ME, OPEN] });
  await page.goto(`/match/${id}`, { waitUntil: "networkidle" });
  await page.locator("[role=img] path[d]").waitFor();
  await hold(page, SCRIPT);
  const asked = page.waitForRequest(SCRIPT);
  await (await signUp(server.url)).join(id);
  await asked;
  await reachPhase(page, "playing");
  expect(await page.locator("[data-progress]").count()).toBe(0);
});

test("a bar shows while a dialog's script is on its way", async ({ page }) => {
  const client = await clientOf(page);
  const { id } = await resign(client, await startSolo(client, "yahtzee"));
  await page.goto(`/match/${id}`, { waitUntil: "networkidle" });
  await page.locator("[data-progress]").waitFor({ state: "detached" });
  const release = await hold(page, SCRIPT);
  await button(page, "Show the result").dispatchEvent("click");
  await page.locator("[data-progress]").waitFor();
  release();
  await page.locator("[data-result]").waitFor();
  await page.locator("[data-progress]").waitFor({ state: "detached" });
});

// Which language a visitor gets, and that it is the only one that they fetch or keep.
import { readFileSync } from "node:fs";
import { TYPE } from "@formatjs/icu-messageformat-parser";
import { onTestFinished } from "vitest";
import { fileIn } from "#api/addresses.ts";
import { LANGUAGE_CODES, LANGUAGES } from "#api/languages.ts";
import { startLocal } from "#infra/local/index.ts";
import { pagesIn } from "#infra/site-files.ts";
import { GAME_IDS, GAME_TITLES } from "#rules";
import { scratchFolder } from "#test/support/cli.ts";
import { ME, OPEN, signUp } from "#test/support/players.ts";
import { partsOf, readPart } from "../../scripts/messages/catalogues.ts";
import { elementsOf } from "../../scripts/messages/signature.ts";
import { allowNetworkFaults, expect, test } from "./support/fixtures.ts";
import { languageOn, phoneIn, playInAnyLanguage, say } from "./support/languages.ts";
import { button, clientOf, MAY_MOVE, resultOf } from "./support/site.ts";

const pathOf = (page) => new URL(page.url()).pathname;
const link = (page, name) => page.getByRole("link", { name, exact: true });
const languagesOf = (urls) => [...new Set(urls.join().match(/(?<=\.)\w\w(?=-\w+\.js)/g))];

test.for(LANGUAGE_CODES)(
  "a browser in %s gets its own pages and scripts",
  async (code, { openPage }) => {
    const page = await openPage(phoneIn(code));
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.goto("/");
    await link(page, say(code, "shell leaderboards")).click();
    await page.waitForURL(code === "en" ? "/leaderboards" : `/${code}/leaderboards`);

    expect(await languageOn(page)).toBe(LANGUAGES[code].locale);
    expect(languagesOf(fetched)).toEqual([code]);
    const manifest = await page.request.get(
      await page.locator("[rel=manifest]").getAttribute("href"),
    );
    expect((await manifest.json()).description).toBe(say(code, "document appDescription"));
  },
);

test("no page that is prerendered in German has a sentence of the English catalogue", () => {
  const site = process.env.PARLOUR_SITE;
  const html = pagesIn(site)
    .map((page) => readFileSync(site + fileIn("de", page), "utf8"))
    .join();
  const english = partsOf("en")
    .flatMap((part) => [...readPart("en", part).values()].flatMap(elementsOf))
    .flatMap(({ type, value }) => (type === TYPE.literal && /\w \w+ \w/.test(value) ? value : []));
  expect(english.length).toBeGreaterThan(500);
  expect(english.filter((words) => html.includes(words))).toEqual([]);
});

test("the switch keeps the page and its query, and is remembered", async ({ openPage }) => {
  const page = await openPage(phoneIn("de"));
  await page.goto("/tools/mastermind?guesses=aabb-10");
  await page.locator("html:not([data-starting])").waitFor();
  await link(page, "Français").click();
  await page.waitForURL("/fr/tools/mastermind?guesses=aabb-10");

  await page.goto("/daily");
  expect(await languageOn(page)).toBe("fr");
  await page.goto("/es/daily");
  expect(await languageOn(page)).toBe("es");
  await link(page, "English").click();
  await page.waitForURL("/daily");
  await page.reload();
  expect(await languageOn(page)).toBe("en-GB");
});

test("the server's refusal is read in the page's language", async ({ openPage }) => {
  const page = await openPage(phoneIn("de"));
  await page.goto("/join");
  allowNetworkFaults(page);
  await page.getByRole("textbox").first().fill("ｚｚｚｚｚｚ");
  await page.keyboard.press("Enter");
  await page.getByText(say("de", "refusals-server no-such-party/code")).waitFor();
});

test.for([
  ["fr", ["fr"]],
  ["es", ["es"]],
  ["de", []],
])("one tap in %s plays Adagrams with the lists %j", async ([code, lists], { openPage }) => {
  const page = await openPage(phoneIn(code));
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  const listsFetched = () => fetched.flatMap((url) => /only-(\w\w)/.exec(url)?.[1] ?? []);
  await page.goto("/");
  await button(page, say(code, "home playGame", { title: GAME_TITLES.adagrams })).click();
  await page.locator(MAY_MOVE).waitFor();
  const match = await (await clientOf(page)).match(pathOf(page).split("/").at(-1));
  expect([match.view.options.language, match.ranked]).toEqual([lists[0], lists.length === 0]);
  const note = page.getByText(say(code, "adagrams-board wordsAre", { language: "en" }));
  expect(await note.isVisible()).toBe(lists.length === 0);

  await page.goto("/learn?game=adagrams");
  await page.locator("[data-board]").waitFor();
  expect([...new Set(listsFetched())]).toEqual(lists);
});

test("a friend is told the words' language before taking a seat or an attempt", async ({
  server,
  page,
}) => {
  const host = await signUp(server.url, "Zoé");
  const game = { game: "adagrams", options: { language: "fr" } };
  const match = await host.createMatch({ ...game, seats: [ME, OPEN] });
  const challenge = await host.createChallenge(game);
  for (const path of [`/match/${match.id}`, `/challenges/${challenge.id}`]) {
    await page.goto(path);
    await page.getByText("The words are French.").waitFor();
  }
});

test("the word finder's language outlasts a reload, and is not the site's", async ({ page }) => {
  await page.goto("/de/tools/adagrams?letters=MAISON&language=fr");
  await page.reload();
  await page.getByRole("listitem").filter({ hasText: "AIMONS" }).first().waitFor();
  expect([await languageOn(page), await page.context().cookies()]).toEqual(["de", []]);
});

test("one invitation serves a party of phones in three languages", async ({ server, openPage }) => {
  const host = await signUp(server.url, "Ada");
  const { id } = await host.createParty();
  await host.changeParty(id, { playing: false });
  const phones = [];
  for (const code of ["de", "fr", "pt"]) {
    const page = await openPage(phoneIn(code));
    await (await clientOf(page)).enterParty(id);
    await page.goto(`/parties/${id}`);
    phones.push({ code, page });
  }
  await host.startPartyGame(id, { game: "mastermind" });
  for (const { code, page } of phones) {
    await page.waitForURL(new RegExp(`/${code}/match/`));
    await playInAnyLanguage(page, "mastermind");
    expect(await languageOn(page)).toBe(LANGUAGES[code].locale);
  }
  expect((await host.party(id)).games).toHaveLength(1);
});

test("every game plays offline in German, which is all that is kept", async ({ openPage }) => {
  const settings = { data: scratchFolder(), site: process.env.PARLOUR_SITE, rateLimits: false };
  let server = await startLocal(settings);
  onTestFinished(() => server?.close());
  const page = await openPage({ ...phoneIn("de"), baseURL: server.url, serviceWorkers: "allow" });
  allowNetworkFaults(page);
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  server = await server.close();

  const kept = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(languagesOf(kept)).toEqual(["de"]);
  expect(kept.filter((path) => /only-|^(?!\/de).*html$/.test(path))).toEqual([]);

  for (const game of GAME_IDS) {
    await page.goto("/");
    await button(page, say("de", "home playGame", { title: GAME_TITLES[game] })).click();
    await page.locator(MAY_MOVE).waitFor();
    await playInAnyLanguage(page, game);
    await button(resultOf(page), say("de", "result more")).click();
    await link(resultOf(page), say("de", "common review")).click();
    await page
      .getByRole("region", { name: say("de", "common review") })
      .locator("svg")
      .first()
      .waitFor();
    expect(pathOf(page)).toMatch(/^\/de\/match\//);
  }

  // This device has never had the French words.
  await page.goto("/play/adagrams");
  await page.getByLabel(say("de", "adagrams-board languageLabel")).selectOption({ index: 1 });
  await page.locator("form [type=submit]").click();
  await page.getByRole("alert").waitFor();
  expect(pathOf(page)).toBe("/play/adagrams");

  await link(page, "Español").click();
  await page.locator("[popover]").getByText(say("de", "shell languageNeedsNetwork")).waitFor();
});

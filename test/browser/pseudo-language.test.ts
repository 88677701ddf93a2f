// A site whose German has no Latin letters, so that any word left in the code shows.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { afterAll } from "vitest";
import { GAME_IDS, GAME_TITLES, range } from "#rules";
import { buildSite } from "#test/support/build-site.ts";
import { startServer } from "#test/support/server.ts";
import { partsOf, readPart } from "../../scripts/messages/catalogues.ts";
import { elementsOf } from "../../scripts/messages/signature.ts";
import { launchChromium } from "./support/chromium.ts";
import { expect, testIn } from "./support/fixtures.ts";
import { playInAnyLanguage, reopenIn } from "./support/languages.ts";
import { openScreen, SCREENS } from "./support/screens.ts";
import { button, MAY_MOVE, resultOf } from "./support/site.ts";

const folder = mkdtempSync(join(tmpdir(), "parlour-pseudo-"));
afterAll(() => rmSync(folder, { recursive: true }));

const disguised = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCodePoint(letter.codePointAt(0) + 0x3cf));

function writePseudoLanguage(catalogues) {
  cpSync("packages/messages/catalogues", catalogues, { recursive: true });
  for (const part of partsOf("en")) {
    const messages = [...readPart("en", part)].map(([key, message]) => {
      for (const element of elementsOf(message))
        if (element.type === TYPE.literal) element.value = disguised(element.value);
      return [key, printAST(message)];
    });
    writeFileSync(
      join(catalogues, "de", `${part}.json`),
      JSON.stringify(Object.fromEntries(messages)),
    );
  }
}

const test = testIn(launchChromium, {
  async open() {
    const [site, catalogues] = [join(folder, "site"), join(folder, "catalogues")];
    writePseudoLanguage(catalogues);
    await buildSite(site, { catalogues });
    return startServer({ site, rateLimits: false });
  },
  scope: "file",
});

/** A word with a small letter. Tiles, pegs and codes are in capitals. */
const WORD = /[A-Za-zäöü]*[a-z][A-Za-zäöü]+|[A-Z][a-z]/g;

const dates = range(12).flatMap((month) => range(7).map((day) => new Date(2027, month, day + 1)));
const FROM_INTL = [
  ...["long", "short"].flatMap((style) =>
    dates.map((date) =>
      date.toLocaleDateString("de", { weekday: style, month: style, day: "numeric" }),
    ),
  ),
  "Mo Di Mi Do Fr Sa So und oder Tag Tage Stunde Stunden Minute Minuten Sekunden",
];
const NAMES = [...Object.values(GAME_TITLES), "Parlour", "Ada", "Family"];
const ALLOWED = new Set([...FROM_INTL, ...NAMES].join(" ").match(WORD));

/** All that the page says, to the eye or to a screen reader, and where its links lead. */
function readPage() {
  const page = document.documentElement.cloneNode(true);
  page.querySelectorAll("script, style, noscript, code").forEach((node) => node.remove());
  const spoken = ["aria-label", "aria-valuetext", "title", "alt", "placeholder"].flatMap((name) =>
    [...page.querySelectorAll(`[${name}]`)].map((node) => node.getAttribute(name)),
  );
  const links = [...page.querySelectorAll("a[href^='/']:not([lang])")].map((a) =>
    a.getAttribute("href"),
  );
  const names = [...page.querySelectorAll("[translate=no]")].map((node) => node.textContent);
  const texts = [];
  for (const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT); walker.nextNode();)
    texts.push(walker.currentNode.data);
  return { texts: [...texts, ...spoken], names, links };
}

async function expectNoEnglish(page) {
  const { texts, names, links } = await page.evaluate(readPage);
  const nameWords = new Set(names.join(" ").match(WORD));
  const isEnglish = (word) => !ALLOWED.has(word) && !nameWords.has(word);
  const unworded = (text) =>
    text
      .replace(/\S*\/\S+/g, "")
      .match(WORD)
      ?.some(isEnglish);
  expect(texts.join()).toMatch(/\p{Script=Cyrillic}/u);
  expect.soft([...new Set(texts.filter(unworded))]).toEqual([]);
  expect.soft(links.filter((href) => !/^\/de\b|\.\w+$/.test(href))).toEqual([]);
}

test.for(SCREENS)("%s has no word of its own", async ([, screen], { page, server }) => {
  await openScreen(page, server.url, screen);
  await reopenIn(page, "de");
  await expectNoEnglish(page);
});

test.for(GAME_IDS)(
  "nor has a game of %s, with its hints, result and review",
  async (game, { page }) => {
    await page.goto(`/play/${game}?way=bot`);
    await page.getByRole("switch", { name: "Practice, with hints" }).check();
    await button(page, "Start the game").click();
    await page.locator(MAY_MOVE).waitFor();
    await reopenIn(page, "de");
    await button(page, disguised("Hint")).click();
    await page.locator("[data-hint]").waitFor();
    await expectNoEnglish(page);
    await page.reload();
    await playInAnyLanguage(page, game, () => expectNoEnglish(page));
    await button(resultOf(page), disguised("More")).click();
    await resultOf(page).getByText(disguised("Skill"), { exact: true }).waitFor();
    await expectNoEnglish(page);

    await resultOf(page)
      .getByRole("link", { name: disguised("Review") })
      .click();
    await page.getByText(disguised("As a table")).waitFor();
    await expectNoEnglish(page);

    await page.goto(`/de/learn?game=${game}`);
    await page.locator("[data-board]").waitFor();
    await expectNoEnglish(page);
  },
);

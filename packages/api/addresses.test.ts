import { expect, test } from "vitest";
import { LANGUAGE_CODES, languageOf, withLanguage } from "./languages.ts";
import { destinationOf } from "./addresses.ts";

const PAGES = ["/index.html", "/404.html", "/daily.html", "/match/-.html", "/match/-yahtzee.html"];

function visit(address, { remembered = "", accepted = "" } = {}) {
  const [path, query = ""] = address.split("?");
  return destinationOf({ path, query, remembered, accepted }, PAGES, LANGUAGE_CODES);
}

test.each([
  ["/", {}, "/index.html"],
  ["/", { accepted: "de-AT,de;q=0.9,en;q=0.8" }, "/de.html"],
  ["/daily", { accepted: "ru, PT-br;q=0.8, en;q=0.5" }, "/pt/daily.html"],
  ["/daily", { accepted: "en-US,fr;q=0.5" }, "/daily.html"],
  ["/daily", { accepted: "ja,*" }, "/daily.html"],
  ["/daily", { accepted: "de", remembered: "en" }, "/daily.html"],
  ["/daily", { accepted: "de", remembered: "../x" }, "/de/daily.html"],
  ["/match/abc?game=yahtzee", { remembered: "es" }, "/es/match/-yahtzee.html"],
  ["/fr/daily", { accepted: "de", remembered: "es" }, "/fr/daily.html"],
  ["/fr/", {}, "/fr.html"],
  ["/fr/nowhere", {}, "/fr/404.html"],
  ["/fr/de/daily", {}, "/fr/404.html"],
  ["/desk", {}, "/404.html"],
  ["/daily?lang=tlh", {}, "/daily.html"],
  // That is the word finder's own parameter.
  ["/de/daily?language=fr", {}, "/de/daily.html"],
  ["/daily.html", { accepted: "de" }, "/daily.html"],
])("%s, for %j, is %s", (address, visitor, file) => {
  expect(visit(address, visitor)).toEqual({ file });
});

test.each([
  ["/?lang=de", "/de", "de"],
  ["/de?lang=en", "/", "en"],
  ["/de/tools/x?a=1&lang=fr&b=%20", "/fr/tools/x?a=1&b=%20", "fr"],
  ["//elsewhere?lang=en", "/elsewhere", "en"],
  ["/de/\\elsewhere?lang=en", "/elsewhere", "en"],
])("%s remembers the choice, and leads to %s", (address, location, remember) => {
  expect(visit(address)).toEqual({ status: 302, location, remember });
});

test("an old address keeps the language that it names, and gains none", () => {
  expect(visit("/de/puzzles?game=yahtzee").location).toBe("/de/learn?game=yahtzee");
  expect(visit("/puzzles", { accepted: "de" }).location).toBe("/learn");
});

test("an address changes its language and nothing else", () => {
  const addresses = ["/", "/fr", "/fr?a", "/#b", "/fr/friends", "/friends"];
  expect(addresses.map((address) => withLanguage(address, "de"))).toEqual([
    "/de",
    "/de",
    "/de?a",
    "/de#b",
    "/de/friends",
    "/de/friends",
  ]);
  expect(addresses.map(languageOf)).toEqual(["en", "fr", "fr", "en", "fr", "en"]);
});

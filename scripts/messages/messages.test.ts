import { readdirSync, readFileSync } from "node:fs";
import { parse } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { LANGUAGE_CODES } from "#api/languages.ts";
import { fileOf, partsOf, readPart } from "./catalogues.ts";
import { compile } from "./compile.ts";
import { signatureOf } from "./signature.ts";
import { faultsIn } from "./translations.ts";

const say = (message, values, locale = "en-GB") =>
  (0, eval)(compile(parse(message), locale))(values);
const partOf = (texts) => new Map(Object.entries(texts).map(([key, text]) => [key, parse(text)]));

describe("a compiled message", () => {
  const guests = "{n, plural, offset:1 other {you and # others} one {you and a friend} =1 {you}}";

  test.each([
    ["{n, plural, one {# point} other {# points}}", { n: 0 }, "fr", "0 point"],
    ["{n, plural, one {# Punkt} other {# Punkte}}", { n: 1234.5 }, "de", "1.234,5 Punkte"],
    ["{n, selectordinal, two {#nd} other {#th}}", { n: 22 }, "en", "22nd"],
    ["{n, number, ::.0} {p, number, percent}", { n: 4, p: 0.25 }, "de", "4,0 25\u00a0%"],
    [
      "{me, select, true {You win} other {{who} wins}}",
      { me: false, who: "Ada" },
      "en",
      "Ada wins",
    ],
    [guests, { n: 1 }, "en", "you"],
    [guests, { n: 2 }, "en", "you and a friend"],
    [guests, { n: 4 }, "en", "you and 3 others"],
  ])("%s, given %j in %s, says %s", (message, values, locale, expected) => {
    expect(say(message, values, locale)).toBe(expected);
  });

  test("keeps a value as text, whatever tags it holds", () => {
    const message = "Ask {n, plural, one {<b>{who}</b>} other {them}}.";
    expect(say(message, { n: 1, who: "<i>{x}" })).toEqual(["Ask ", ["b", "<i>{x}"], "."]);
  });

  test("has a type that names its values", () => {
    expect(signatureOf(parse("{who} {n, number} {me, select, true {} other {}}"))).toBe(
      "(values: { me: boolean; n: number; who: string }) => string",
    );
  });
});

test("a translation is refused for a missing key, an unknown one, or another value", () => {
  const english = partOf({ a: "A", b: "{name}", c: "<link>C</link>", d: "{x} {y}" });
  const faults = faultsIn(partOf({ b: "{Name}", c: "C", d: "{y} {x}", e: "E" }), english);
  expect(faults.map((fault) => fault[1])).toEqual(["a", "b", "c", "e"]);
});

describe.each(LANGUAGE_CODES)("the catalogue %s", (language) => {
  test("has every key, with the same values", () => {
    expect(partsOf(language)).toEqual(partsOf("en"));
    for (const part of partsOf("en"))
      expect(faultsIn(readPart(language, part), readPart("en", part)), part).toEqual([]);
  });

  test("leaves the games' titles and the site's name to their own files", () => {
    const naming = partsOf(language).filter((part) =>
      /Adagrams|Yahtzee|Mastermind|Connect Four|Parlour/.test(
        Object.values(JSON.parse(readFileSync(fileOf(language, part), "utf8"))).join(),
      ),
    );
    expect(naming).toEqual([]);
  });
});

test("every message is used", () => {
  const sources = ["packages", "functions", "cli", "web/src"]
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /(?<!\.test|\.generated)\.(ts|svelte)$/.test(file))
    .map((file) => readFileSync(file, "utf8"));
  const unused = partsOf("en").flatMap((part) => {
    const users = sources.filter((source) => new RegExp(`"#text/(each/)?${part}"`).test(source));
    // A refusal is named wherever it is made, and its case may be worked out.
    const words = new Set((part.startsWith("refusals") ? sources : users).join().match(/[\w/-]+/g));
    return [...readPart("en", part).keys()]
      .filter((key) => !words.has(key) && !words.has(key.replace(/\/.*/, "/")))
      .map((key) => `${part} ${key}`);
  });
  expect(unused).toEqual([]);
});

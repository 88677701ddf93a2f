import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { LANGUAGE_CODES } from "#api/languages.ts";
import { spoken } from "#messages/spoken.ts";
import { csvOf } from "./csv.ts";

afterEach(() => void (spoken.language = "en"));

test("rows are quoted, and numbers stay numbers", () => {
  expect(csvOf([["Zoë", 'Al "the cat", Jr', -1.5, null], ["May"]])).toBe(
    '\uFEFF"Zoë","Al ""the cat"", Jr",-1.5,\r\n"May"\r\n',
  );
});

test.each(["=1+1", "＝1+1", "+44", "-2", "@SUM(A1)", "007", "1/2", "£5", "TRUE", "May 5", "#N/A"])(
  "the name %s stays text",
  (name) => expect(csvOf([[name]])).toBe(`\uFEFF"'${name}"\r\n`),
);

test.each([
  ["Al;=1+1;", "Al;'=1+1;"],
  ["Al\t+1\t@A1", "Al\t'+1\t'@A1"],
  ["Al,-1", "Al,'-1"],
  ["Al\n=1", "Al\n'=1"],
  ["Al; \u3000=1", "Al;' \u3000=1"],
  ["Al;＝1;＋1;－1;＠A1", "Al;'＝1;'＋1;'－1;'＠A1"],
  ['Al;"=1+1";', 'Al;\'""=1+1"";'],
  ["=1;=2", "'=1;'=2"],
  ["Al; Bo, 2nd", "Al; Bo, 2nd"],
  ["Mary-Jo + Al", "Mary-Jo + Al"],
])("%j is written as %j", (name, written) => {
  expect(csvOf([[1, name]])).toBe(`\uFEFF1,"${written}"\r\n`);
});

test.each([
  ["en", '1,"Al; Bo",18.5,12345.5,'],
  ["de", '1;"Al; Bo";18,5;12345,5;'],
  ["es", '1;"Al; Bo";18,5;12345,5;'],
  ["fr", '1;"Al; Bo";18,5;12345,5;'],
  ["pt", '1;"Al; Bo";18,5;12345,5;'],
])("a row in %s is %s", (language, row) => {
  spoken.language = language;
  expect(csvOf([[1, "Al; Bo", 18.5, 12345.5, null]])).toBe(`\uFEFF${row}\r\n`);
});

test.each([
  ["de", ["Wahr", "FALSCH", "Mai 5", "März 3", "Okt. 1"]],
  ["es", ["Verdadero", "falso", "Abril 5", "dic-3"]],
  ["fr", ["Vrai", "FAUX", "Août 5", "févr. 2"]],
  ["pt", ["Verdadeiro", "Falso", "Maio 5", "out/3"]],
])("in %s, the names %j stay text, and need no mark in English", (language, names) => {
  for (const name of names) expect(csvOf([[name]])).toBe(`\uFEFF"${name}"\r\n`);
  spoken.language = language;
  for (const name of names) expect(csvOf([[name]])).toBe(`\uFEFF"'${name}"\r\n`);
  expect(csvOf([["Maia"]])).toBe('\uFEFF"Maia"\r\n');
});

test.each(LANGUAGE_CODES)("wherever a row in %s is split, no name starts a formula", (language) => {
  spoken.language = language;
  const name = fc.string({ unit: fc.constantFrom(...`a1,;\t\r\n "'=+-@＝＋\u00a0`) });
  fc.assert(
    fc.property(fc.array(fc.tuple(name, name), { minLength: 20, maxLength: 20 }), (pairs) => {
      const rows = pairs.flatMap(([first, second]) => [
        [1, first, 80.5],
        [2, second],
      ]);
      const cells = csvOf(rows).split(/[,;\t\r\n]/);
      const formulas = cells.filter((cell) => /^[\s"]*[=+\-@＝＋]/.test(cell));
      expect(formulas).toEqual([]);
    }),
    { numRuns: 100 },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { csvOf } from "./csv.ts";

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

test("wherever a spreadsheet splits a row, no name starts a formula", () => {
  const name = fc.string({ unit: fc.constantFrom(...`a1,;\t\r\n "'=+-@＝＋\u00a0`) });
  fc.assert(
    fc.property(name, name, (first, second) => {
      const cells = csvOf([
        [1, first, 80],
        [2, second],
      ]).split(/[,;\t\r\n]/);
      const formulas = cells.filter((cell) => /^[\s"]*[=+\-@＝＋]/.test(cell));
      expect(formulas).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});

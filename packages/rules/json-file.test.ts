import fc from "fast-check";
import { expect, test } from "vitest";
import { refusalOf } from "#test/support/matches.ts";
import { readJsonFile } from "./json-file.ts";
import { unwrap } from "./result.ts";

const valueOf = (file: Uint8Array | string) => unwrap(readJsonFile(file)).value;

test.each([
  '{ "name": "Ada’s\u00a0go", "dice": [1, 2,], }',
  '{ "name": "Ada’s\u00a0go", "dice": [1, 2] }, // the end',
  '```json\n{ "name": "Ada’s\u00a0go", "dice": [1, 2] }\n```\n',
  '/* Ada\'s "best" */ { "name": "Ada’s\u00a0go", // so far\r "dice": [1, 2] }',
  "{\u00a0'name': \"Ada’s\u00a0go\",\u2028“dice”:\u200b[1,\u30002] }",
])("reads %j, and leaves its strings as they are", (text) => {
  expect(valueOf(text)).toEqual({ name: "Ada’s\u00a0go", dice: [1, 2] });
});

test("ANSI accents may stand in a comment", () => {
  expect(valueOf(Buffer.from("// Zoë\n[1]", "latin1"))).toEqual([1]);
});

test("whatever `JSON.parse` reads is read alike", () => {
  const texts = fc.oneof(fc.json({ stringUnit: "binary" }), fc.json());
  const property = fc.property(texts, (text) => {
    expect(valueOf(text)).toEqual(JSON.parse(text));
  });
  fc.assert(property, { seed: 1, numRuns: 500, examples: [['{"a":"// \'b\' /*"}']] });
  expect(Object.keys(valueOf('{"__proto__":{"ones":3}}') as object)).toEqual(["__proto__"]);
});

test("a key that one object has twice is named", () => {
  const repeatedIn = (text: string) => unwrap(readJsonFile(text)).repeatedKey;
  expect(repeatedIn('{"a":{"b":1},"b":[{"a":1}]}')).toBeUndefined();
  expect(repeatedIn('{"a":{"b":1},"c":2,"a":3}')).toBe("a");
});

test.each([
  ["// later", "empty."],
  ['{\n"a": 1\n"b": 2}', 'line 3 needs a comma or a closing bracket, not ""b""'],
  ['{"a": 1/2}', 'line 1 needs a value, not "1/2"'],
  ['{"a": }', 'line 1 needs a value, not "}"'],
  ["[1,,2]", 'line 1 needs a value, not ","'],
  ["{\r\nones: 3}", 'line 2 needs a name in quotes, not "ones"'],
  ['{"a" 1}', 'line 1 needs a colon, not "1"'],
  ['{"a": [1,\n2', "cut short at line 2"],
  ['{"a": "b', "cut short at line 1"],
  ["{", "cut short at line 1"],
  ["{} /* and", "the comment on line 1 never ends"],
  ["{}\n{}", 'goes on after its end, with "{" on line 2'],
  ["{} thanks", 'goes on after its end, with "thanks" on line 1'],
  ["{},,", 'goes on after its end, with ","'],
  ["[".repeat(100_000), "line 1 opens too many brackets"],
])("case %# is refused, with its line and cause", (text, cause) => {
  expect(refusalOf(readJsonFile(text)).detail).toContain(cause);
});

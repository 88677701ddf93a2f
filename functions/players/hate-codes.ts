// Numbers that stand for hatred. The list is model-labelled. Alone, 14, 18 and 88 are ages and
// years of birth, and so are 1352 and 1390 in Iran: each counts only in the company of its code.
import { folded } from "./words.ts";

const GAP = String.raw`[^\p{L}\p{N}]*`;
const FOURTEEN = String.raw`(?:(?<!\d)14|(?<![\p{L}\d])[il!|]4|fourteen)`;
const EIGHTY_EIGHT = `(?:88|eighty${GAP}(?:eight|8))`;
const NAZI = String.raw`(?:(?<!\p{L})x*(?:hh|ss|heil|sieg|adolf|reich|fue?hrer)x*(?!\p{L}))`;

const CODES = [
  String.raw`${FOURTEEN}${GAP}(?:x|hh)?${GAP}${EIGHTY_EIGHT}(?:1488)*(?!\d)`,
  String.raw`(?<!\d)88${GAP}14(?!\d)`,
  `${FOURTEEN}${GAP}words`,
  String.raw`${NAZI}${GAP}88(?!\d)|(?<!\d)88${GAP}${NAZI}`,
  String.raw`combat${GAP}18(?!\d)`,
  String.raw`(?<![\d/])13\s?[/%]\s?(?:50|52|90)(?![\d/])`,
  String.raw`(?<!\d)6${GAP}mwe(?!\p{L})`,
].map((source) => new RegExp(source, "u"));

export function hasHateCode(name: string): boolean {
  const text = folded(name)
    // Spelt out, as in "1 4 8 8". A date, such as 1.4.88, ends with two digits together.
    .replace(/(?<!\d)\d(?:[^\p{L}\p{N}]+\d(?!\d)){3,}/gu, (digits) => digits.replace(/\D/g, ""));
  return CODES.some((code) => code.test(text));
}

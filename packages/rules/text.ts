import * as common from "#text/common";
import { locale } from "#text/language";

const LONGEST_QUOTE = 24;

const formats = new Map<string, unknown>();

/** Making a format takes many times as long as using it, and a review uses a few very often. */
function formatOf<Options, Format>(
  Kind: new (locale: string, options: Options) => Format,
  options: Options,
): Format {
  const key = JSON.stringify([Kind.name, locale(), options]);
  if (!formats.has(key)) formats.set(key, new Kind(locale(), options));
  return formats.get(key) as Format;
}

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly (string | number)[], joiner: "and" | "or" = "and"): string {
  const type = joiner === "and" ? "conjunction" : "disjunction";
  return formatOf(Intl.ListFormat, { type }).format(items.map(String));
}

/** What a seat with no name is called: "Player 1" for seat 0. */
export function defaultName(seat: number): string {
  return common.defaultName({ number: seat + 1 });
}

/** Someone's input, made short and printable enough to stand in a message. */
export function excerpt(input: string): string {
  const characters = Array.from(input.replace(/\p{C}/gu, "\uFFFD"));
  const ellipsis = characters.length > LONGEST_QUOTE ? "…" : "";
  return characters.slice(0, LONGEST_QUOTE).join("") + ellipsis;
}

/** An excerpt, in the reader's quotation marks. */
export function quote(input: string): string {
  return common.quoted({ text: excerpt(input) });
}

/** Capitals for a to z alone: `toUpperCase` would turn ß into SS, and ı into I. */
export function capitals(text: string): string {
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** Full-width letters, digits and signs, as an East Asian keyboard types them, in their usual form. */
export function narrowed(text: string): string {
  return text.replace(/[\u3000\uff01-\uff5e]+/g, (wide) => wide.normalize("NFKC"));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "12,345" or "18.5", as the reader writes numbers. */
export function grouped(count: number, options?: Intl.NumberFormatOptions): string {
  return formatOf(Intl.NumberFormat, options).format(count);
}

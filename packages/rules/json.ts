// JSON as people write it: with comments, last commas, and a word processor's quotes and spaces.
import {
  createScanner,
  getLocation,
  printParseErrorCode,
  stripComments,
  visit,
} from "jsonc-parser";

export interface Json {
  readonly ok: true;
  readonly value: unknown;
  /** The first key that one object has twice. As with `JSON.parse`, the last of the two counts. */
  readonly repeatedKey: string | undefined;
}

export interface JsonFault {
  readonly ok: false;
  readonly kind:
    | "cut-short"
    | "open-comment"
    | "goes-on"
    | "too-deep"
    | "needs-value"
    | "needs-comma"
    | "needs-key"
    | "needs-colon";
  /** From 1. */
  readonly line: number;
  /** The word or sign that is wrong. */
  readonly found: string;
  /** The keys, and the positions from 0, that lead to it. */
  readonly path: readonly (string | number)[];
}

/** The parser calls itself for each level, and must not run out of stack. */
const DEEPEST = 500;

const KINDS: Partial<Record<ReturnType<typeof printParseErrorCode>, JsonFault["kind"]>> = {
  UnexpectedEndOfComment: "open-comment",
  EndOfFileExpected: "goes-on",
  CommaExpected: "needs-comma",
  CloseBraceExpected: "needs-comma",
  CloseBracketExpected: "needs-comma",
  PropertyNameExpected: "needs-key",
  ColonExpected: "needs-colon",
};

const ODD_LINE_ENDS = /[\u0085\u2028\u2029]/g;
const ODD_SPACES = /[^\S\t\n\r ]|[\u180e\u200b\u2060]/g;
/** Not an apostrophe, which has a letter on each side. */
const ODD_QUOTES = /(?<!\p{L})['‘’“”„]|['‘’“”„](?!\p{L})/gu;
const MARKDOWN_FENCE = /^ *```\w*/gm;
const WORD_END = /[\s,:[\]{}]/;

/** The same text with only JSON's own line ends, spaces and quotes, and no fence from a chat. */
export function straightened(text: string): string {
  return text
    .replace(MARKDOWN_FENCE, "")
    .replace(ODD_LINE_ENDS, "\n")
    .replace(ODD_SPACES, " ")
    .replace(ODD_QUOTES, '"');
}

export function withoutComments(text: string): string {
  return stripComments(text);
}

/** A comment that is never closed would swallow a next line too. */
export function endsInComment(text: string): boolean {
  return !stripComments(`${text}\n\n]`).endsWith("\n]");
}

export function parseJson(written: string): Json | JsonFault {
  const text = straightenedOutsideStrings(written);
  const outermost: unknown[] = [];
  /** The lists and objects that have begun, each with the key that its next value goes under. */
  const open: { readonly items: unknown[] | Map<string, unknown>; key: string }[] = [];
  let repeatedKey: string | undefined;

  function add(value: unknown): void {
    const { items = outermost, key = "" } = open.at(-1) ?? {};
    if (Array.isArray(items)) return void items.push(value);
    if (items.has(key)) repeatedKey ??= key;
    items.set(key, value);
  }
  const begin = (make: () => unknown[] | Map<string, unknown>) => (offset: number) => {
    if (open.push({ items: make(), key: "" }) > DEEPEST) throw new Stop("too-deep", offset, 1);
  };
  function end(): void {
    const items = open.pop()?.items;
    // The library's own `parse` would take the key `__proto__` for the object's prototype.
    add(items instanceof Map ? Object.fromEntries(items) : items);
  }

  try {
    visit(
      text,
      {
        onArrayBegin: begin(() => []),
        onObjectBegin: begin(() => new Map()),
        onObjectProperty: (key) => void Object.assign(open.at(-1) ?? {}, { key }),
        onLiteralValue: add,
        onArrayEnd: end,
        onObjectEnd: end,
        onError(code, offset, length) {
          const kind = KINDS[printParseErrorCode(code)] ?? "needs-value";
          if (kind === "goes-on" && stripComments(text.slice(offset)).trim() === ",") return;
          throw new Stop(kind, offset, length);
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error instanceof Stop) return faultAt(text, error);
    throw error;
  }
  return { ok: true, value: outermost[0], repeatedKey };
}

/** Ends the parse at its first mistake. The parser would go on, and guess at the rest. */
class Stop extends Error {
  readonly kind: JsonFault["kind"];
  readonly offset: number;
  readonly length: number;

  constructor(kind: JsonFault["kind"], offset: number, length: number) {
    super(kind);
    [this.kind, this.offset, this.length] = [kind, offset, length];
  }
}

function straightenedOutsideStrings(text: string): string {
  if (straightened(text) === text) return text;
  const scanner = createScanner(text);
  let result = "";
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    result += token.startsWith('"') ? token : straightened(token);
  }
  return result;
}

function faultAt(text: string, stop: Stop): JsonFault {
  let [start, end] = [stop.offset, stop.offset + stop.length];
  // The parser stops at the "/" of "1/2", but a person needs to see the whole word.
  if (!WORD_END.test(text.charAt(start))) {
    while (start > 0 && !WORD_END.test(text.charAt(start - 1))) start--;
    while (end < text.length && !WORD_END.test(text.charAt(end))) end++;
  }
  const { path, isAtPropertyKey } = getLocation(text, stop.offset);
  const line = text.slice(0, stop.offset).split(/\r\n?|\n/).length;
  const found = text.slice(start, end);

  let { kind } = stop;
  if (kind === "needs-value") {
    if (path.length === 0 && text.slice(0, start).match(/[\]}]\s*$/)) kind = "goes-on";
    else if (isAtPropertyKey) kind = "needs-key";
  }
  const isAtEnd = stop.length === 0 || (end >= text.length && !WORD_END.test(text.charAt(start)));
  if (isAtEnd && kind !== "open-comment" && path.length > 0) kind = "cut-short";
  return { ok: false, kind, line, found, path };
}

import { ok, type Result } from "../result.ts";
import { capitals, excerpt, narrowed } from "../text.ts";
import { refuse } from "./refusals.ts";

export const LETTERS = "ABCDEFGH";

export type Mark = "exact" | "misplaced" | "absent";

export interface CodeShape {
  readonly length: number;
  readonly colours: number;
}

export interface Guess {
  readonly code: string;
  readonly exact: number;
  readonly misplaced: number;
  /** One for each letter. Left out with count clues. */
  readonly marks?: readonly Mark[];
}

export function lettersFor({ colours }: Pick<CodeShape, "colours">): string {
  return LETTERS.slice(0, colours);
}

/** A code as it was typed, in plain capitals. */
export function tidyCode(text: string): string {
  return capitals(narrowed(text).trim());
}

/** Reads a code in either case and either width. It is never cut short or padded. */
export function parseCode(text: string, shape: CodeShape): Result<string> {
  const code = tidyCode(text);
  const letters = lettersFor(shape);
  const stranger = Array.from(code).find((letter) => !letters.includes(letter));
  if (stranger !== undefined) {
    return refuse("bad-letter", { last: letters.slice(-1), found: excerpt(stranger) });
  }
  if (code.length === shape.length) return ok(code);

  const fault = code.length < shape.length ? "short" : "long";
  return refuse(`code-too-${fault}`, { typed: code.length, length: shape.length });
}

/** Exact matches are taken first, then wrong places from left to right out of what remains. */
export function markGuess(secret: string, code: string): Mark[] {
  const unmatched = Array.from(secret).filter((letter, place) => letter !== code[place]);
  return Array.from(code, (letter, place) => {
    if (letter === secret[place]) return "exact";
    const index = unmatched.indexOf(letter);
    if (index === -1) return "absent";
    unmatched.splice(index, 1);
    return "misplaced";
  });
}

export function judgeGuess(secret: string, code: string, clues: "letters" | "counts"): Guess {
  const marks = markGuess(secret, code);
  const count = (wanted: Mark): number => marks.filter((mark) => mark === wanted).length;
  const counts = { code, exact: count("exact"), misplaced: count("misplaced") };
  return clues === "letters" ? { ...counts, marks } : counts;
}

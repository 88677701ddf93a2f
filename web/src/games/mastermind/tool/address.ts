import type { Result } from "#rules";
import { LETTERS, parseCode, type Guess, type Mark } from "#rules/mastermind/code.ts";
import type { Options } from "#rules/mastermind/game.ts";
import { ok, refuse } from "#rules/result.ts";
import { quote } from "#rules/text.ts";
import * as t from "#text/mastermind-tool";

/** A game played elsewhere, whose secret nobody here knows. */
export interface Notes extends Pick<Options, "clues" | "length" | "colours"> {
  readonly guesses: readonly Guess[];
}

export const MOST_GUESSES = 30;

const SIGNS: Readonly<Record<Mark, string>> = { exact: "r", misplaced: "w", absent: "x" };
const MARKS = Object.keys(SIGNS) as readonly Mark[];

/** `?guesses=AABB-10,ABCD-21`: right places, then wrong ones. A clue for each letter reads `rwxx`. */
export function makeQuery({ clues, length, colours, guesses }: Notes): string {
  const lines = guesses.map(
    ({ code, exact, misplaced, marks }) =>
      `${code}-${marks?.map((mark) => SIGNS[mark]).join("") ?? `${exact}${misplaced}`}`,
  );
  const parts = [
    lines.length > 0 && `guesses=${lines.join(",")}`,
    clues === "letters" && "clues=letters",
    length !== 4 && `length=${length}`,
    colours !== 6 && `colours=${colours}`,
  ].filter(Boolean);
  return parts.length > 0 ? `?${parts.join("&")}` : "";
}

export function parseQuery(query: URLSearchParams): Result<Notes> {
  const [length, colours] = [Number(query.get("length") ?? 4), Number(query.get("colours") ?? 6)];
  const clues = query.get("clues") ?? "counts";
  const isWithin = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  if (!isWithin(length, 3, 6)) return refuse("bad-option", t.badLength());
  if (!isWithin(colours, 2, LETTERS.length)) return refuse("bad-option", t.badColours());
  if (clues !== "counts" && clues !== "letters") {
    return refuse("bad-option", t.badClues({ given: quote(clues) }));
  }
  const lines = (query.get("guesses") ?? "").split(/[\s,]+/).filter(Boolean);
  if (lines.length > MOST_GUESSES)
    return refuse("bad-option", t.tooManyGuesses({ most: MOST_GUESSES }));

  const shape = { clues, length, colours } as const;
  const guesses: Guess[] = [];
  for (const [index, line] of lines.entries()) {
    const guess = parseLine(line, shape);
    if (!guess.ok)
      return refuse(
        guess.refusal.code,
        t.badGuess({ number: index + 1, reason: guess.refusal.detail }),
      );
    guesses.push(guess.value);
  }
  return ok({ ...shape, guesses });
}

export function guessWith(code: string, marks: readonly Mark[]): Guess {
  const count = (wanted: Mark): number => marks.filter((mark) => mark === wanted).length;
  return { code, exact: count("exact"), misplaced: count("misplaced"), marks };
}

function parseLine(line: string, shape: Omit<Notes, "guesses">): Result<Guess> {
  const [text = "", ...rest] = line.split("-");
  const clue = rest.join("-").toLowerCase();
  const code = parseCode(text, shape);
  if (!code.ok) return code;
  if (shape.clues === "letters") {
    const marks = Array.from(clue).flatMap((sign) => MARKS.filter((mark) => SIGNS[mark] === sign));
    return marks.length === shape.length && clue.length === shape.length
      ? ok(guessWith(code.value, marks))
      : refuse("bad-position", t.badMarks());
  }
  const [exact = 0, misplaced = 0] = Array.from(clue, Number);
  if (!/^\d\d$/.test(clue)) {
    return refuse("bad-position", t.badCounts());
  }
  return exact + misplaced > shape.length
    ? refuse("bad-position", t.countsTooLarge({ length: shape.length }))
    : ok({ code: code.value, exact, misplaced });
}

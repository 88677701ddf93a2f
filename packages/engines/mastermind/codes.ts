// A code is a number in base `colours`, so that counting up lists codes in alphabetical order.
// A clue is a number too. `clueFor` is the rules' `judgeGuess`, without strings or lists.
import { itemAt, range } from "#rules";
import { LETTERS, type CodeShape, type Guess, type Options } from "#rules/mastermind/index.ts";

export type Code = number;
export type Clue = number;

export type Variant = Pick<Options, "length" | "colours" | "clues">;

/** Every code of one variant of the game. */
export interface CodeSpace extends Variant {
  readonly size: number;
  /** One more than the largest clue. */
  readonly clueLimit: number;
  /** The clue that ends a round. */
  readonly solved: Clue;
  clueFor(guess: Code, secret: Code): Clue;
}

const MARK_DIGITS = { absent: 0, misplaced: 1, exact: 2 } as const;
const MARKS = 3;

// A clue is worked out on words of eight nibbles, with no branch that the processor could guess
// wrong. There are at most eight colours and six places, so a nibble's top bit is spare.
const NIBBLE = 0xf;
const ONES = 0x11111111;
const SEVENS = 7 * ONES;

/** For nibbles that add up to less than 16. */
function sumOf(nibbles: number): number {
  return Math.imul(nibbles, ONES) >>> 28;
}

/** A 1 in each nibble that is not 0. */
function anyIn(nibbles: number): number {
  return (((nibbles + SEVENS) | 0) >>> 3) & ONES;
}

/** In each nibble, by how much `a` is more than `b`, if it is. */
function excessOf(a: number, b: number): number {
  const difference = ((a | ~SEVENS) - b) | 0;
  return difference & (7 * ((difference >>> 3) & ONES));
}

/** For each code, the sum of what its letters are worth in their places. The first is place 0. */
export function tabulate(
  { length, colours }: CodeShape,
  worthOf: (letter: number, place: number) => number,
): Int32Array {
  const table = new Int32Array(colours ** length);
  for (let place = length - 1, known = 1; place >= 0; place--, known *= colours) {
    for (let letter = colours - 1; letter >= 0; letter--) {
      const worth = worthOf(letter, place);
      for (let rest = 0; rest < known; rest++) {
        table[letter * known + rest] = (table[rest] ?? 0) + worth;
      }
    }
  }
  return table;
}

function spellingsOf(shape: CodeShape): Int32Array {
  return tabulate(shape, (letter, place) => letter << (4 * place));
}

/** How often each colour comes. */
function talliesOf(shape: CodeShape): Int32Array {
  return tabulate(shape, (letter) => 1 << (4 * letter));
}

function countClues(shape: CodeShape): CodeSpace["clueFor"] {
  const { length } = shape;
  const [spellings, tallies] = [spellingsOf(shape), talliesOf(shape)];
  return (guess, secret) => {
    const inexact = sumOf(anyIn((spellings[guess] ?? 0) ^ (spellings[secret] ?? 0)));
    const absent = sumOf(excessOf(tallies[guess] ?? 0, tallies[secret] ?? 0));
    return (length - inexact) * (length + 1) + inexact - absent;
  };
}

function letterClues(shape: CodeShape): CodeSpace["clueFor"] {
  const end = 4 * shape.length;
  const [spellings, tallies] = [spellingsOf(shape), talliesOf(shape)];
  return (guess, secret) => {
    const tried = spellings[guess] ?? 0;
    const inexact = anyIn(tried ^ (spellings[secret] ?? 0));
    // Of a colour that the guess has too often, the last ones out of place are absent.
    let surplus = excessOf(tallies[guess] ?? 0, tallies[secret] ?? 0);
    let clue = 0;
    for (let shift = end - 4, weight = 1; shift >= 0; shift -= 4, weight *= MARKS) {
      const colour = 4 * ((tried >> shift) & NIBBLE);
      const isOut = (inexact >> shift) & 1;
      const isAbsent = (anyIn(surplus) >> colour) & isOut;
      surplus -= isAbsent << colour;
      clue += weight * (MARK_DIGITS.exact - isOut - isAbsent);
    }
    return clue;
  };
}

export function codeSpace({ length, colours, clues }: Variant): CodeSpace {
  const clueFor = (clues === "letters" ? letterClues : countClues)({ length, colours });
  const solved = clueFor(0, 0);
  return {
    length,
    colours,
    clues,
    size: colours ** length,
    solved,
    clueLimit: solved + 1,
    clueFor,
  };
}

export function codeOf({ colours }: CodeShape, text: string): Code {
  return Array.from(text).reduce((code, letter) => code * colours + LETTERS.indexOf(letter), 0);
}

export function textOf({ length, colours }: CodeShape, code: Code): string {
  return range(length)
    .map((place) => itemAt(LETTERS, Math.floor(code / colours ** (length - 1 - place)) % colours))
    .join("");
}

export function clueOf({ code, exact, misplaced, marks }: Guess): Clue {
  return marks
    ? marks.reduce((clue, mark) => clue * MARKS + MARK_DIGITS[mark], 0)
    : exact * (code.length + 1) + misplaced;
}

export function allCodes({ size }: CodeSpace): Code[] {
  const codes = Array<Code>(size);
  for (let code = 0; code < size; code++) codes[code] = code;
  return codes;
}

/** Those of `codes` that would have earned every one of these clues. */
export function codesFitting(
  space: CodeSpace,
  guesses: readonly Guess[],
  codes: readonly Code[] = allCodes(space),
): readonly Code[] {
  return guesses.reduce((left, guess) => {
    const [tried, clue] = [codeOf(space, guess.code), clueOf(guess)];
    return left.filter((code) => space.clueFor(tried, code) === clue);
  }, codes);
}

/** The groups into which a guess splits the codes by their clues, without the guess itself. */
export function split(space: CodeSpace, guess: Code, codes: readonly Code[]): Code[][] {
  const groups = new Map<Clue, Code[]>();
  for (const code of codes) {
    if (code === guess) continue;
    const clue = space.clueFor(guess, code);
    const group = groups.get(clue);
    if (group) group.push(code);
    else groups.set(clue, [code]);
  }
  return [...groups.values()];
}

// Floors for the search: totals that a guess can't beat, known from the sizes of its groups alone.
import type { Code, CodeSpace } from "./codes.ts";

export interface Candidate {
  readonly guess: Code;
  readonly floor: number;
  /** The sum of the squares of its groups' sizes. Even groups are likelier to meet their floor. */
  readonly spread: number;
}

export interface Bounds {
  /** The same codes, with every clue worked out beforehand. */
  readonly space: CodeSpace;
  /** The least total of each number of codes up to `largest`, within `depth` guesses each. */
  floors(depth: number, largest: number): Float64Array;
  /** The guesses that might total less than `limit`, the most promising first. */
  shortlist(
    codes: readonly Code[],
    guesses: readonly Code[],
    depth: number,
    limit: number,
  ): Iterable<Candidate>;
}

const WORD_BITS = 32;

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function createBounds(space: CodeSpace): Bounds {
  const { size, solved } = space;
  const clues = new Uint8Array(size * size);
  const isGiven = new Uint8Array(space.clueLimit);
  for (let at = 0; at < clues.length; at++) {
    const clue = space.clueFor(Math.floor(at / size), at % size);
    clues[at] = clue;
    isGiven[clue] = 1;
  }
  const mostGroups = isGiven.filter(Boolean).length - 1;
  const sizes = new Uint16Array(space.clueLimit);
  const met = new Uint8Array(space.clueLimit);

  // At best the first guess finds one code, the second one for each clue, and so on.
  const floors: Bounds["floors"] = (depth, largest) => {
    const totals = new Float64Array(largest + 1).fill(Infinity, 1);
    for (let count = 1, level = 1; level <= depth && count <= largest; level++) {
      for (let room = mostGroups ** (level - 1); room > 0 && count <= largest; room--, count++) {
        totals[count] = (totals[count - 1] ?? 0) + level;
      }
    }
    return totals;
  };

  /** `floorOf` is by a group's size. A guess that leaves the codes in one group is of no use. */
  function appraise(guess: Code, codes: readonly Code[], floorOf: Float64Array): Candidate {
    const row = guess * size;
    let groups = 0;
    for (let at = 0; at < codes.length; at++) {
      const clue = clues[row + (codes[at] ?? 0)] ?? 0;
      const before = sizes[clue] ?? 0;
      if (before === 0) met[groups++] = clue;
      sizes[clue] = before + 1;
    }
    let floor = groups > 1 ? codes.length : Infinity;
    let spread = 0;
    for (let group = 0; group < groups; group++) {
      const clue = met[group] ?? 0;
      const count = sizes[clue] ?? 0;
      sizes[clue] = 0;
      if (clue !== solved) floor += floorOf[count] ?? 0;
      spread += count * count;
    }
    return { guess, floor, spread };
  }

  /**
   * No more than `appraise`'s floor, and far quicker: a code takes three guesses, unless it is the
   * guess itself or the first of its group. It needs a bit of one word for each clue.
   */
  function roughFloor(guess: Code, codes: readonly Code[]): number {
    if (solved >= WORD_BITS) return 0;
    const row = guess * size;
    let given = 0;
    for (let at = 0; at < codes.length; at++) given |= 1 << (clues[row + (codes[at] ?? 0)] ?? 0);
    return 3 * codes.length - bitsIn(given) - ((given >>> solved) & 1);
  }

  // The search seldom wants more than the first few, so it appraises and sorts a floor at a time.
  const shortlist: Bounds["shortlist"] = function* (codes, guesses, depth, limit) {
    const floorOf = floors(depth - 1, codes.length);
    const atLeast = guesses.map((guess) => roughFloor(guess, codes));
    for (let floor = Math.min(...atLeast); floor < limit; floor = Math.min(...atLeast)) {
      const level: Candidate[] = [];
      for (let at = atLeast.indexOf(floor); at >= 0; at = atLeast.indexOf(floor, at + 1)) {
        const candidate = appraise(guesses[at] ?? 0, codes, floorOf);
        atLeast[at] = candidate.floor > floor ? candidate.floor : Infinity;
        if (candidate.floor === floor) level.push(candidate);
      }
      yield* level.sort((a, b) => a.spread - b.spread);
    }
  };

  const clueFor = (guess: Code, code: Code): number => clues[guess * size + code] ?? 0;
  return { space: { ...space, clueFor }, floors, shortlist };
}

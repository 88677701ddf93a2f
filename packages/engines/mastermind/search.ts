// Branch and bound for the fewest guesses in all, over every code that is still possible. The total
// of a set is one guess for each of its codes, plus the totals of the groups that the guess leaves.
import { sum } from "#rules";
import { createBounds, type Bounds, type Candidate } from "./bounds.ts";
import { allCodes, split, type Code, type CodeSpace } from "./codes.ts";
import { createGuessLister, type GuessLister } from "./symmetry.ts";

export interface Plan {
  readonly guess: Code;
  /** Guesses in all, this one included, summed over the codes. */
  readonly total: number;
}

/** Clues that may still be looked up. A search that runs out answers `undefined`. */
export interface Budget {
  work: number;
}

/** `depth` is the most guesses that any one code may take. */
export interface Search {
  best(codes: readonly Code[], depth: number, budget: Budget): Plan | undefined;
  totalAfter(
    guess: Code,
    codes: readonly Code[],
    depth: number,
    budget: Budget,
  ): number | undefined;
}

/** What is known of a set. With a guess, `floor` is its total; without, no total is lower. */
interface Knowledge {
  floor: number;
  guess?: Code;
}

/** For smaller sets, looking for symmetries costs more than it saves. */
const SYMMETRY_FROM = 40;

/** Builds the tables once. Each search that the result starts shares them, and knows nothing else. */
export function prepareSearch(space: CodeSpace): () => Search {
  const [bounds, listGuesses] = [createBounds(space), createGuessLister(space)];
  return () => createSearch(bounds, listGuesses);
}

function createSearch(bounds: Bounds, listGuesses: GuessLister): Search {
  const { space } = bounds;
  const everyCode = allCodes(space);
  const known = new Map<string, Knowledge>();
  let budget: Budget = { work: 0 };

  function recall(codes: readonly Code[], depth: number): Knowledge {
    if (codes.length <= 2) {
      return { floor: depth < codes.length ? Infinity : 2 * codes.length - 1, guess: codes[0] };
    }
    const key = String.fromCharCode(Math.min(depth, codes.length), ...codes);
    const knowledge = known.get(key) ?? glance(codes, depth);
    known.set(key, knowledge);
    return knowledge;
  }

  /** A floor from looking one guess ahead, which settles most small sets. */
  function glance(codes: readonly Code[], depth: number): Knowledge {
    budget.work -= codes.length * codes.length;
    // No guess from outside the set can total less than two for each code.
    const [inside] = bounds.shortlist(codes, codes, depth, 2 * codes.length + 1);
    if (inside) return inside;
    budget.work -= space.size * codes.length;
    // For only the first of the guesses, looking for symmetries costs more than it saves.
    const [any] = bounds.shortlist(codes, everyCode, depth, Infinity);
    return { floor: any?.floor ?? Infinity };
  }

  function candidatesFor(
    codes: readonly Code[],
    depth: number,
    limit: number,
  ): Iterable<Candidate> {
    const guesses = codes.length < SYMMETRY_FROM ? everyCode : listGuesses(codes);
    budget.work -= space.size * codes.length;
    return bounds.shortlist(codes, guesses, depth, limit);
  }

  /** The set's total if that is below `limit`; otherwise a floor that is not. */
  function solve(codes: readonly Code[], depth: number, limit: number): number {
    const knowledge = recall(codes, depth);
    if (knowledge.guess !== undefined || knowledge.floor >= limit) return knowledge.floor;

    let best = limit;
    let bestGuess: Code | undefined;
    for (const { guess, floor } of candidatesFor(codes, depth, limit)) {
      if (Math.max(floor, knowledge.floor) >= best) break;
      const total = tryGuess(guess, codes, depth, best);
      if (budget.work < 0) return Infinity;
      if (total < best) [best, bestGuess] = [total, guess];
    }
    knowledge.floor = best;
    knowledge.guess = bestGuess;
    return best;
  }

  /** As `solve`, for one guess. Each pass raises the floor, and may show that it is too high. */
  function tryGuess(guess: Code, codes: readonly Code[], depth: number, limit: number): number {
    const groups = split(space, guess, codes).sort((a, b) => b.length - a.length);
    const rough = bounds.floors(depth - 1, groups[0]?.length ?? 0);
    const floors = groups.map((group) => rough[group.length] ?? 0);
    let total = codes.length + sum(floors);
    budget.work -= codes.length;
    for (const isExact of [false, true]) {
      for (const [at, group] of groups.entries()) {
        if (total >= limit || budget.work < 0) return Infinity;
        const others = total - (floors[at] ?? 0);
        const floor = isExact
          ? solve(group, depth - 1, limit - others)
          : recall(group, depth - 1).floor;
        floors[at] = floor;
        total = others + floor;
      }
    }
    return total;
  }

  return {
    best(codes, depth, allowed) {
      budget = allowed;
      const total = solve(codes, depth, Infinity);
      const { guess } = recall(codes, depth);
      return total === Infinity || guess === undefined ? undefined : { guess, total };
    },
    totalAfter(guess, codes, depth, allowed) {
      budget = allowed;
      const total = tryGuess(guess, codes, depth, Infinity);
      return total === Infinity ? undefined : total;
    },
  };
}

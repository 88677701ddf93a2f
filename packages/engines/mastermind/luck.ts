// Luck is the share of all secrets that would have taken this player longer. Any other secret
// parts from the game at the first clue that differs, and is taken to be played well from there.
import { sum } from "#rules";
import { percentile } from "../luck.ts";
import type { Step } from "./analysis.ts";
import { clueOf, codeOf, type Clue } from "./codes.ts";
import { guessesFor } from "./effort.ts";
import { sample } from "./greedy.ts";

/** Secrets that would have earned one clue, and the guesses that they would still have needed. */
interface Branch {
  readonly secrets: number;
  readonly guesses: number;
  readonly spread: number;
}

export interface GuessBranches {
  /** What the guess was worth: one, less what it gave away. */
  readonly worth: number;
  readonly taken: Branch;
  readonly others: readonly Branch[];
}

const MOST_SECRETS = 4000;
/** In guesses: how far a few codes' needs vary about their mean, and how far a known one's. */
const SPREAD = { several: 0.35, known: 0.05 };

export function branchesAt(
  { guess, before: { space, codes }, after }: Step,
  cost: number,
): GuessBranches {
  const tried = codeOf(space, guess.code);
  const secrets = sample(codes, MOST_SECRETS);
  const counts = new Map<Clue, number>();
  for (const secret of secrets) {
    const clue = space.clueFor(tried, secret);
    counts.set(clue, (counts.get(clue) ?? 0) + codes.length / secrets.length);
  }
  const branch = (clue: Clue, count: number): Branch => ({
    secrets: count,
    guesses: clue === space.solved ? 0 : guessesFor(count, space),
    spread: count > 1 ? SPREAD.several : SPREAD.known,
  });
  counts.delete(clueOf(guess));
  return {
    worth: 1 - cost,
    taken: branch(clueOf(guess), after.codes.length),
    others: [...counts].map(([clue, count]) => branch(clue, count)),
  };
}

/** For one code, from 0 to 1. */
function shareSlower(guessBranches: readonly GuessBranches[]): number {
  const branches = guessBranches.flatMap(({ taken, others }, at) => {
    const sofar = sum(guessBranches.slice(0, at + 1).map(({ worth }) => worth));
    const parted = at === guessBranches.length - 1 ? [...others, taken] : others;
    return parted.map((branch) => ({ ...branch, guesses: sofar + branch.guesses }));
  });
  const actual = branches.at(-1)?.guesses ?? 0;
  const slower = branches.map(
    ({ secrets, guesses, spread }) => secrets / (1 + Math.exp((actual - guesses) / spread)),
  );
  return sum(slower) / sum(branches.map(({ secrets }) => secrets));
}

/** Each code's share is spread evenly from 0 to 1, so their sum has Irwin and Hall's distribution. */
export function luckIn(rounds: readonly (readonly GuessBranches[])[]): number {
  const total = sum(rounds.map(shareSlower));
  let [below, term] = [0, 1];
  for (let count = 1; count <= rounds.length; count++) term /= count;
  for (let whole = 0; whole <= total; whole++) {
    below += term * (total - whole) ** rounds.length;
    term *= (whole - rounds.length) / (whole + 1);
  }
  return percentile(below);
}

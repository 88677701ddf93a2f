// The chance of winning against any number of rivals. A tie counts half.
import { sum } from "#rules";
import { createMemo } from "../memo.ts";
import { exactChance } from "./endgame.ts";
import { gainOf, stateAfter } from "./entries.ts";
import { estimatorAgainst } from "./estimate.ts";
import type { OutlookOf } from "./outlook.ts";
import { isDone, type Side } from "./side.ts";
import { STATE_LIMIT, turnsLeftIn } from "./state.ts";
import { worthOfTurn, type Worth } from "./turn.ts";

/** How the player whose turn it is stands. */
export interface Prospect {
  /** Their chance of winning after each way to end the turn. */
  readonly chanceAfter: Worth;
  readonly estimate: boolean;
}

export interface TableChances {
  readonly chances: readonly number[];
  readonly estimate: boolean;
}

/** `own` is the side whose turn it is. */
export interface Chances {
  prospectOf(own: Side, rivals: readonly Side[]): Prospect;
  /** Each side's chance before the turn, `own`'s first. The others share what it leaves. */
  beforeTurn(own: Side, rivals: readonly Side[]): TableChances;
}

/** Enough for the review of a game of eight. */
const TURNS_REMEMBERED = 128;
/** The chance is exact with so few turns left on two sheets together. */
const EXACT_TURNS = 4;

/** The sides stay the same throughout a turn, so its hints and its review share the work. */
export function createChances(outlookOf: OutlookOf): Chances {
  const prospectOf = remembering((own, rivals) => findProspect(outlookOf, own, rivals));
  const beforeTurn = remembering((own, rivals) =>
    chancesBeforeTurn(outlookOf, prospectOf, own, rivals),
  );
  return { prospectOf, beforeTurn };
}

function remembering<Value>(work: (own: Side, rivals: readonly Side[]) => Value): typeof work {
  const known = createMemo<Value, string>(TURNS_REMEMBERED);
  return (own, rivals) => known(JSON.stringify([own, rivals]), () => work(own, rivals));
}

function findProspect(outlookOf: OutlookOf, own: Side, all: readonly Side[]): Prospect {
  const { chanceOf, estimate } = judgeOf(outlookOf, own, stillIn(own, all));
  const known = createMemo<number>(Infinity);
  const chanceAfter: Worth = (entry) => {
    const [state, gain] = [stateAfter(own.state, entry), gainOf(own.state, entry)];
    return known(gain * STATE_LIMIT + state, () => chanceOf({ state, total: own.total + gain }));
  };
  return { chanceAfter, estimate };
}

/** How to find the player's chance once this turn is over. */
function judgeOf(
  outlookOf: OutlookOf,
  own: Side,
  rivals: readonly Side[],
): { readonly chanceOf: (after: Side) => number; readonly estimate: boolean } {
  const [rival] = rivals;
  if (rival && rivals.length === 1 && isEndgame(own, rival)) {
    return {
      chanceOf: ({ state, total }) => exactChance(state, rival.state, total - rival.total),
      estimate: false,
    };
  }
  return { chanceOf: estimatorAgainst(outlookOf, rivals), estimate: true };
}

function chancesBeforeTurn(
  outlookOf: OutlookOf,
  prospectOf: Chances["prospectOf"],
  own: Side,
  rivals: readonly Side[],
): TableChances {
  const sides = [own, ...rivals];
  const steady = (side: Side, at: number): number =>
    estimatorAgainst(outlookOf, sides.toSpliced(at, 1))(side);
  if (isDone(own)) return { chances: sides.map(steady), estimate: !sides.every(isDone) };

  const { chanceAfter, estimate } = prospectOf(own, rivals);
  const first = worthOfTurn(own.state, chanceAfter);
  const shares = rivals.length === 1 ? [1] : rivals.map((rival, at) => steady(rival, at + 1));
  const scale = (1 - first) / (sum(shares) || 1);
  return { chances: [first, ...shares.map((share) => share * scale)], estimate };
}

/** Of the full sheets only the best matters, and only until a rival with turns left has passed it. */
function stillIn(own: Side, rivals: readonly Side[]): Side[] {
  const playing = rivals.filter((rival) => !isDone(rival));
  const [best] = rivals.filter(isDone).sort((a, b) => b.total - a.total);
  const isPassed =
    playing.length > 0 && [own, ...playing].some((it) => it.total > (best?.total ?? 0));
  return best && !isPassed ? [...playing, best] : playing;
}

function isEndgame(own: Side, rival: Side): boolean {
  return turnsLeftIn(own.state) + turnsLeftIn(rival.state) <= EXACT_TURNS;
}

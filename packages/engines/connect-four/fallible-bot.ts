import { itemAt, pick, type Random } from "#rules";
import type { GradedLevel } from "../skill.ts";
import { byAppeal } from "./intuition.ts";
import { drop, isLost, tokenCount, type Position } from "./position.ts";
import { lossIn, winIn } from "./score.ts";
import type { Budget, Solver } from "./solver.ts";

export type FallibleLevel = Exclude<GradedLevel, "perfect">;

interface BotSettings {
  /** How many tokens ahead it looks, its own included. Attention varies: one is drawn each move. */
  readonly foresight: readonly number[];
  /** How far it strays from the most appealing column when it sees no difference. */
  readonly noise: number;
}

const BOT_SETTINGS: Readonly<Record<FallibleLevel, BotSettings>> = {
  easy: { foresight: [1, 2, 2, 2], noise: 40 },
  medium: { foresight: [2, 3, 4, 4, 4, 5], noise: 20 },
  hard: { foresight: [12, 16, 20, 24], noise: 8 },
};

/** Every level strays at least this far at first, so that no two games need open alike. */
const OPENING = { tokens: 4, noise: 28 };
const NODES_A_MOVE = 100_000;

/**
 * The score of a move if it decides the game within `tokens` more, and otherwise 0. It looks one
 * token further at a time, so that running out of nodes never hides what is near.
 */
function foreseenScore(solver: Solver, child: Position, tokens: number, budget: Budget): number {
  for (let moves = 1; 2 * moves - 1 <= tokens; moves++) {
    const [win, loss] = [winIn(child, moves), lossIn(child, moves)];
    if (win > 0 && solver.reaches(child, win, budget)) return -win;
    if (loss >= 0 || 2 * moves > tokens) break;
    if (solver.reaches(child, loss + 1, budget) === false) return -loss;
  }
  return 0;
}

/** Plays by eye, except where its short look ahead shows a win or a loss. */
export function fallibleColumn(
  solver: Solver,
  level: FallibleLevel,
  position: Position,
  random: Random,
): number {
  const { foresight, noise } = BOT_SETTINGS[level];
  const tokens = pick(foresight, random) - 1;
  const opening = tokenCount(position) < OPENING.tokens;
  const columns = byAppeal(position, opening ? Math.max(noise, OPENING.noise) : noise, random);
  const scores = columns.map((column) => {
    const child = drop(position, column);
    if (isLost(child)) return Infinity;
    return foreseenScore(solver, child, tokens, {
      nodes: Math.floor(NODES_A_MOVE / columns.length),
    });
  });
  return itemAt(columns, scores.indexOf(Math.max(...scores)));
}

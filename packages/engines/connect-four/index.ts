import type { BotLevel, Random } from "#rules";
import type { Move, View } from "#rules/connect-four/index.ts";
import type { Engine } from "../engine.ts";
import type { GradedLevel } from "../skill.ts";
import { loadOracle, type Oracle } from "./analysis.ts";
import { beginnerColumn } from "./beginner-bot.ts";
import { positionOf } from "./boards.ts";
import { dealDaily, scoreDaily } from "./daily.ts";
import type { ConnectFourHint } from "./facts.ts";
import { fallibleColumn } from "./fallible-bot.ts";
import { explore, hintFor } from "./hint.ts";
import { perfectColumn } from "./perfect-bot.ts";
import type { Position } from "./position.ts";
import { puzzlesOf } from "./puzzles.ts";
import { reviewMatch } from "./review.ts";

export type { ColumnHint, ConnectFourChoice, ConnectFourHint } from "./facts.ts";
export { loadSolve, type Solution, type Solve } from "./solve.ts";

export type ConnectFourEngine = Engine<Move, View, ConnectFourHint>;

/** Fitted to the tournament in `test/bench/connect-four-tournament.ts`. */
export const BOT_RATINGS: Readonly<Record<GradedLevel, number>> = {
  easy: 1175,
  medium: 1500,
  hard: 1783,
  perfect: 2458,
};

function botColumn(oracle: Oracle, level: BotLevel, position: Position, random: Random): number {
  if (level === "beginner") return beginnerColumn(position, random);
  if (level === "perfect") return perfectColumn(oracle, position, random);
  return fallibleColumn(oracle.solver, level, position, random);
}

/** Every answer starts from an empty table, so it depends on its arguments alone. */
export async function load(): Promise<ConnectFourEngine> {
  const oracle = await loadOracle();
  const { solver } = oracle;
  return {
    botMove(level, view, _seat, random) {
      solver.forget();
      const position = positionOf(view.board, view.next);
      return { type: "drop", column: botColumn(oracle, level, position, random) };
    },
    hint(view) {
      solver.forget();
      return hintFor(oracle, positionOf(view.board, view.next));
    },
    explore(view) {
      solver.forget();
      return explore(oracle, positionOf(view.board, view.next));
    },
    review(match, seat, onProgress) {
      solver.forget();
      return reviewMatch(oracle, match, seat, onProgress);
    },
    puzzles: puzzlesOf(oracle),
    daily: {
      deal: (random) => dealDaily(solver, random),
      score: (view, seat, outcome) => scoreDaily(solver, view, seat, outcome),
    },
    botRatings: BOT_RATINGS,
  };
}

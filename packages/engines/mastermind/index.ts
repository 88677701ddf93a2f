import { itemAt } from "#rules";
import type { Move, View } from "#rules/mastermind/index.ts";
import type { Engine } from "../engine.ts";
import { botMove } from "./bots.ts";
import type { MastermindHint } from "./facts.ts";
import { hintFor } from "./hint.ts";
import { PUZZLES } from "./puzzles.ts";
import { reviewMatch } from "./review.ts";

export type { MastermindChoice, MastermindHint } from "./facts.ts";
export { loadSolve, type Solve } from "./solve.ts";

export type MastermindEngine = Engine<Move, View, MastermindHint>;

export function load(): Promise<MastermindEngine> {
  return Promise.resolve({
    botMove: (level, view, _seat, random) => botMove(level, view, random),
    hint: hintFor,
    review: (match, seat, onProgress) => reviewMatch(match, seat, onProgress),
    puzzles: PUZZLES,
    daily: {
      deal: () => ({ options: { clues: "letters", rounds: 3 }, bots: [null] }),
      // The rules count each code left unsolved as one more than the limit.
      score: (view, seat) => itemAt(view.totals, seat),
    },
  });
}

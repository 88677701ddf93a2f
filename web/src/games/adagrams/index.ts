import type { AdagramsHint } from "#engines/adagrams/index.ts";
import type * as Adagrams from "#rules/adagrams/game.ts";
import { meritAmong } from "../common/merit.ts";
import type { GameUi } from "../game-ui.ts";
import Board from "./Board.svelte";
import Ledger from "./Ledger.svelte";
import ResultNote from "./ResultNote.svelte";
import { hasBegun, narrate, summary } from "./words.ts";

export default {
  Board,
  Ledger,
  ResultNote,
  loadRules: () => import("./Rules.svelte"),
  narrate,
  meritOf: ({ view }) => meritAmong((view.totals[0] ?? 0) / view.options.rounds, [5, 9, 13, 19]),
  summary,
  totals: (view) => view.totals,
  isRoutine: (move) => move.type === "word",
  resultOnShow: (view, seat) => (hasBegun(view, seat) ? 0 : view.past.length),
  // Only a game's first moment has nothing to hide, and nobody to mistake for someone else.
  handsOver: (view) => view.round > 1 || view.words.length > 0 || view.done.includes(true),
} satisfies GameUi<Adagrams.View, Adagrams.Move, AdagramsHint>;

import type { MastermindHint } from "#engines/mastermind/index.ts";
import type * as Mastermind from "#rules/mastermind/game.ts";
import * as t from "#text/mastermind-board";
import type { GameUi } from "../game-ui.ts";
import { recordBest } from "./best.ts";
import Board from "./Board.svelte";
import { between, meritOf, narrate, resultText } from "./clues.ts";
import ResultNote from "./ResultNote.svelte";

export default {
  Board,
  loadRules: () => import("./Rules.svelte"),
  ResultNote,
  onUnaidedEnd: recordBest,
  roles: { labels: [t.setsCode, t.breaksCode], host: 1 },
  narrate,
  meritOf,
  summary: (end) => ({ text: resultText(end) }),
  between,
  // A lone code that was not broken has no count to show.
  totals: ({ totals, options }) =>
    totals.map((total) => (options.rounds === 1 && total > options.maxGuesses ? "–" : total)),
  handsOver: () => true,
} satisfies GameUi<Mastermind.View, Mastermind.Move, MastermindHint>;

import type { YahtzeeHint } from "#engines/yahtzee/index.ts";
import type { Move, View } from "#rules/yahtzee/game.ts";
import * as t from "#text/yahtzee-board";
import { meritAmong } from "../common/merit.ts";
import type { GameUi } from "../game-ui.ts";
import Board from "./Board.svelte";
import Ledger from "./Ledger.svelte";
import { between, narrate, predict } from "./turns.ts";

export default {
  Board,
  Ledger,
  loadRules: () => import("./Rules.svelte"),
  perfectBotNote: t.perfectBotNote,
  narrate,
  meritOf: ({ view }) => meritAmong(view.sheets[0]?.total ?? 0, [150, 200, 250, 320]),
  predict,
  between,
  isRoutine: (move) => move.type === "score",
  totals: (view) => view.sheets.map(({ total }) => total),
} satisfies GameUi<View, Move, YahtzeeHint>;

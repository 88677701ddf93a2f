import type { ConnectFourHint } from "#engines/connect-four/index.ts";
import { unreachableText } from "#messages/connect-four.ts";
import type * as ConnectFour from "#rules/connect-four/game.ts";
import { whyUnreachable } from "#rules/connect-four/reachable.ts";
import * as t from "#text/connect-four";
import { sentences } from "../common/seats.ts";
import type { GameUi } from "../game-ui.ts";
import Board from "./Board.svelte";
import Mark from "./Mark.svelte";
import { between, narrate, predict, resultText } from "./moves.ts";
import ResultPicture from "./ResultPicture.svelte";

export default {
  Board,
  loadRules: () => import("./Rules.svelte"),
  Mark,
  ResultPicture,
  wasOverAtStart: ({ columns, departed }) => columns.length === 0 && departed.length === 0,
  isUnearned: ({ startingBoard }) => whyUnreachable(startingBoard) !== undefined,
  dailyGoal: t.dailyGoal,
  narrate,
  summary: (end) => ({ text: sentences(resultText(end), unreachableText(end.view.startingBoard)) }),
  predict,
  between,
} satisfies GameUi<ConnectFour.View, ConnectFour.Move, ConnectFourHint>;

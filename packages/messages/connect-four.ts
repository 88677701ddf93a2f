import type { Board } from "#rules/connect-four/board.ts";
import { whyUnreachable, type Unreachable } from "#rules/connect-four/reachable.ts";
import * as t from "#text/connect-four-board";

const CAUSES: Readonly<Record<Unreachable, () => string>> = {
  "played-on": t.playedOn,
  "out-of-turn": t.outOfTurn,
};

/** What to say of a starting board that no game could reach, or "". */
export function unreachableText(board: Board): string {
  const why = whyUnreachable(board);
  return why ? CAUSES[why]() : "";
}

import type { Board } from "#rules/connect-four/board.ts";
import { whyUnreachable, type Unreachable } from "#rules/connect-four/reachable.ts";

const CAUSES: Readonly<Record<Unreachable, string>> = {
  "played-on": "play went on after four in a row",
  "out-of-turn": "it can't be built by taking turns",
};

/** What to say of a starting board that no game could reach, or "". */
export function unreachableText(board: Board): string {
  const why = whyUnreachable(board);
  return why ? `No game could reach the starting board: ${CAUSES[why]}.` : "";
}

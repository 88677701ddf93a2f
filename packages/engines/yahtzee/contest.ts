// How a seat's chance of winning rose and fell over a game.
import { itemAt, type Seat } from "#rules";
import { hasDeparted } from "#rules/departures.ts";
import { turnsTaken, type Move, type View } from "#rules/yahtzee/index.ts";
import type { FinishedMatch, PlayedMove } from "../engine.ts";
import { adviceOn, chancesAtTable, type Tables } from "./advice.ts";
import type { ContestFacts, Swing } from "./facts.ts";
import { rivalsIn } from "./rivals.ts";

export function contestIn(
  tables: Tables,
  { moves, forfeits, view, outcome }: FinishedMatch<Move, View>,
  seat: Seat,
): ContestFacts {
  const chanceIn = (it: View): number => itemAt(chancesAtTable(tables, it).chances, seat);
  // A game that is tried again starts in the middle of one of the seat's own turns.
  const opening = moves[0]?.before ?? forfeits?.[0]?.before ?? view;
  const isMidTurn = opening.dice.length > 0 && opening.turn === seat;
  const start = (isMidTurn ? adviceOn(tables, opening).chance : null) ?? chanceIn(opening);
  const swings: Swing[] = [];
  for (const played of moves) {
    const scored = boxFilledBy(played);
    if (!scored || hasDeparted(played.after, seat)) continue;
    const before = swings.length === 0 ? start : chanceIn(played.before);
    const after = chanceIn(played.after);
    const turn = turnsTaken(played.after, played.seat);
    swings.push({ seat: played.seat, turn, ...scored, before, after });
  }

  const hasLeft = hasDeparted(view, seat);
  const isPlayedOut = outcome.reason === "finished" && !hasLeft;
  const totals = rivalsIn({ ...view, turn: seat }).map(({ total }) => total);
  return {
    seat,
    seatCount: view.sheets.length,
    rivalTotal: isPlayedOut ? Math.max(...totals) : null,
    hasLeft,
    start,
    swings,
    decidedBy: isPlayedOut ? decidingTurnAmong(swings) : null,
    estimate: chancesAtTable(tables, opening).estimate,
  };
}

function boxFilledBy({
  seat,
  move,
  before,
  after,
}: PlayedMove<Move, View>): Pick<Swing, "scored" | "earnedUpperBonus"> | null {
  if (move.type !== "score") return null;
  const [was, now] = [itemAt(before.sheets, seat), itemAt(after.sheets, seat)];
  const { category } = move;
  const [points, bonus] = [now.boxes[category] ?? 0, now.yahtzeeBonus - was.yahtzeeBonus];
  return { scored: { category, points, bonus }, earnedUpperBonus: now.upperBonus > was.upperBonus };
}

/** The largest step towards the result, since the game last leant the other way. A tie has none. */
function decidingTurnAmong(swings: readonly Swing[]): number | null {
  const towards = Math.sign((swings.at(-1)?.after ?? 0.5) - 0.5);
  if (towards === 0) return null;
  const since = swings.findLastIndex(({ before }) => towards * (before - 0.5) < 0);
  const steps = swings.map(({ before, after }, at) =>
    at < since ? 0 : towards * (after - before),
  );
  return steps.indexOf(Math.max(...steps));
}

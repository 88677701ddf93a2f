// Expectimax straight from the rules, sharing nothing with the engine.
import { range, unwrap } from "#rules";
import { choicesFor, fillBox, openBoxes } from "#rules/yahtzee/index.ts";
import type { Category, Dice, Move, Sheet } from "#rules/yahtzee/index.ts";

/**
 * Values a move of the first sheet. `payoff` is what the finished sheets are worth to that sheet's
 * player, who wants the most of it, while the player of any second sheet wants the least.
 */
export function plainSolver(payoff: (sheets: readonly Sheet[]) => number) {
  const turns = new Map<string, ReturnType<typeof turnOf>>();

  function afterScoring(sheets: readonly Sheet[], seat: number, dice: Dice, box: Category): number {
    const now = sheets.with(seat, unwrap(fillBox(sheets[seat]!, box, dice)));
    const next = [(seat + 1) % now.length, seat].find((it) => openBoxes(now[it]!.boxes).length > 0);
    return next === undefined ? payoff(now) : turnAt(now, next)([], 2);
  }

  function turnAt(sheets: readonly Sheet[], seat: number) {
    const key = `${seat} ${sheets.map(({ boxes, total }) => `${Object.values(boxes)} ${total}`)}`;
    return turns.get(key) ?? turns.set(key, turnOf(sheets, seat)).get(key)!;
  }

  function turnOf(sheets: readonly Sheet[], seat: number) {
    const known = new Map<number, number>();
    const best = seat === 0 ? Math.max : Math.min;
    const afterKeeping = (kept: Dice, rollsLeft: number): number => {
      const key = kept.reduce((digits, face) => digits * 10 + face, rollsLeft + 1);
      return known.get(key) ?? known.set(key, work(kept, rollsLeft)).get(key)!;
    };
    const work = (kept: Dice, rollsLeft: number): number => {
      if (kept.length < 5) {
        const next = range(6).map((it) => afterKeeping([...kept, it + 1].sort(), rollsLeft));
        return next.reduce((a, b) => a + b) / 6;
      }
      if (rollsLeft === 0) {
        const boxes = Object.keys(choicesFor(sheets[seat]!.boxes, kept)) as Category[];
        return best(...boxes.map((box) => afterScoring(sheets, seat, kept, box)));
      }
      const keeps = range(32).map((bits) => kept.filter((_, at) => bits & (1 << at)));
      return best(...keeps.map((keep) => afterKeeping(keep, rollsLeft - 1)));
    };
    return afterKeeping;
  }

  return (sheets: readonly Sheet[], dice: Dice, rollsLeft: number, move: Move): number =>
    move.type === "score"
      ? afterScoring(sheets, 0, dice, move.category)
      : turnAt(sheets, 0)(move.keep.map((at) => dice[at]!).sort(), rollsLeft - 1);
}

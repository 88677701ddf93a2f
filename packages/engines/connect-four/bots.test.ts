import { describe, expect, it } from "vitest";
import { BOT_LEVELS, range, unwrap, type BotLevel } from "#rules";
import { emptyBoard, seatOf, type View } from "#rules/connect-four/index.ts";
import { loadOracle } from "./analysis.ts";
import { boardOf } from "./boards.ts";
import { BOOK_BYTES, lookUp } from "./book.ts";
import { minimax, playColumns, playOut, quietPosition, seeded } from "./fixtures.ts";
import { load } from "./index.ts";
import { parsePosition } from "./notation.ts";
import { perfectColumn } from "./perfect-bot.ts";
import { EMPTY, cellAt, drop } from "./position.ts";
import { createSolver } from "./solver.ts";

const engine = await load();

function columnOf(level: BotLevel, view: View, seed: string): number {
  return engine.botMove(level, view, seatOf(view.next), seeded(seed)).column;
}

function replies(level: BotLevel, columns: string, tries = 12): number[] {
  const { view } = playColumns(columns);
  return range(tries).map((seed) => columnOf(level, view, `reply ${seed}`));
}

describe.each(BOT_LEVELS)("the %s bot", (level) => {
  it("takes a win rather than block one", () => {
    expect(new Set(replies(level, "121212"))).toEqual(new Set([1]));
  });

  it("plays legal moves to the end of a loaded board", () => {
    const board = boardOf(quietPosition(21, seeded(level)), 1);
    const { outcome } = playOut({ board }, (view) => columnOf(level, view, view.columns.join()));
    expect(outcome.reason).toBe("finished");
  });

  it("varies with its randomness, and with nothing else", () => {
    const first = replies(level, "4");
    expect(new Set(first).size).toBeGreaterThan(1);
    engine.hint(playColumns("4444433555212").view, 1);
    expect(replies(level, "4")).toEqual(first);
  });
});

describe("the weaker bots", () => {
  it("block a three, though the easy one sometimes overlooks it", () => {
    const blocks = (level: BotLevel) => replies(level, "17171", 40).filter((it) => it === 1).length;
    expect(blocks("easy")).toBeGreaterThan(20);
    expect(blocks("easy")).toBeLessThan(40);
    expect(blocks("medium")).toBe(40);
  });

  it("include a beginner, who blocks a three less than half the time", () => {
    const blocks = replies("beginner", "47474", 200).filter((column) => column === 4).length;
    expect(blocks).toBeGreaterThan(200 / 4);
    expect(blocks).toBeLessThan(200 / 2);
  });

  it("differ in whether they see an open three coming", () => {
    const stops = (column: number) => column === 3 || column === 6;
    expect(replies("easy", "445").every(stops)).toBe(false);
    expect(replies("hard", "445").every(stops)).toBe(true);
  });
});

describe("the perfect bot", () => {
  it.each([1, 2] as const)("opens in the middle as player %i", (first) => {
    const { view } = playColumns("", { board: emptyBoard(), first });
    expect(range(8).map((seed) => columnOf("perfect", view, String(seed)))).toEqual(
      Array(8).fill(4),
    );
  });

  it("takes the fastest win and the longest defence in random endgames", () => {
    const random = seeded("perfect endgames");
    for (const index of range(60)) {
      const position = quietPosition(30 + (index % 8), random);
      const { view } = playColumns("", { board: boardOf(position, 2), first: 2 });
      const column = columnOf("perfect", view, String(index));
      expect(0 - minimax(drop(position, column))).toBe(minimax(position));
    }
  });

  it("takes a quick win in the opening, where the book knows only that it wins", () => {
    expect(replies("perfect", "4455").every((column) => column === 3 || column === 6)).toBe(true);
  });

  it("plays a loaded board that no game could reach from the book", async () => {
    const stacked = { mover: cellAt(4, 2), filled: cellAt(4, 1) | cellAt(4, 2) };
    const [oracle, budget] = [await loadOracle(), { nodes: 1 }];
    const column = perfectColumn(oracle, stacked, seeded("stacked"), budget);
    expect(budget.nodes).toBe(1);
    expect(lookUp(oracle.book, drop(stacked, column))).toBe(0 - lookUp(oracle.book, stacked)!);
  });

  it("searches where the book is blank, and falls back on its eye at the work limit", async () => {
    const oracle = { solver: await createSolver(2 ** 20), book: new Uint8Array(BOOK_BYTES) };
    expect([3, 6]).toContain(perfectColumn(oracle, unwrap(parsePosition("4455")), seeded("blank")));
    const budget = { nodes: 100 };
    expect(perfectColumn(oracle, EMPTY, () => 0, budget)).toBe(4);
    expect(budget.nodes).toBe(0);
  });
});

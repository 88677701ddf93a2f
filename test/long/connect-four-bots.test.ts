import { expect, it } from "vitest";
import { pick, range, unwrap } from "#rules";
import { openColumns, seatOf } from "#rules/connect-four/index.ts";
import { WORK_LIMIT, loadOracle, valueOf } from "#engines/connect-four/analysis.ts";
import { PLAYER_ONE_FIRST, playOut, seeded } from "#engines/connect-four/fixtures.ts";
import { BOT_RATINGS, load } from "#engines/connect-four/index.ts";
import { parsePosition } from "#engines/connect-four/notation.ts";
import { perfectColumn } from "#engines/connect-four/perfect-bot.ts";
import { drop } from "#engines/connect-four/position.ts";
import { playPairing } from "../../scripts/connect-four/tournament.ts";

const engine = await load();

it.each([
  ["medium", "easy", 100],
  ["hard", "medium", 30],
  ["perfect", "hard", 10],
] as const)("%s beats %s over %i seeded games", (stronger, weaker, games) => {
  const { wins, draws } = playPairing(engine, stronger, weaker, games);
  expect((wins + draws / 2) / games).toBeGreaterThan(0.7);
  expect(BOT_RATINGS[stronger]).toBeGreaterThan(BOT_RATINGS[weaker]);
});

it("easy beats beginner over 100 seeded games", () => {
  expect(playPairing(engine, "easy", "beginner", 100).wins).toBeGreaterThan(70);
});

it.each(range(12))("the perfect bot gives nothing up in game %i", (game) => {
  const random = seeded(`nothing given up ${game}`);
  const seat = game % 2;
  const match = playOut(PLAYER_ONE_FIRST, (view) => {
    const mover = seatOf(view.next);
    if (mover !== seat && view.columns.length < 4) return pick(openColumns(view.board), random);
    return engine.botMove(mover === seat ? "perfect" : "hard", view, mover, random).column;
  });
  const { decisions, estimate } = engine.review(match, seat);
  expect(estimate).toBe(false);
  expect(decisions.filter(({ cost }) => cost !== 0)).toEqual([]);
  if (seat === 0) expect(match.outcome.winners).toEqual([0]);
});

// The hardest positions past the book that hill climbing on the count of nodes has found.
it.each([
  ["172273613", 0],
  ["1722736133", 0],
  ["612766655", 0],
  ["612676655", 1],
])("the perfect bot keeps the value of %s well within its work limit", async (columns, value) => {
  const [oracle, budget] = [await loadOracle(), { nodes: WORK_LIMIT }];
  const position = unwrap(parsePosition(columns));
  const column = perfectColumn(oracle, position, seeded(columns), budget);
  expect(WORK_LIMIT - budget.nodes).toBeLessThan(WORK_LIMIT / 5);
  expect(valueOf(oracle, drop(position, column), { nodes: 1e9 })).toBe(0 - value);
});

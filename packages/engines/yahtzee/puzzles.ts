import { itemAt, unwrap, type Random } from "#rules";
import { CATEGORIES, DICE, yahtzee } from "#rules/yahtzee/index.ts";
import type { Category, Move, View } from "#rules/yahtzee/index.ts";
import { RIGHT, wrong, type Grade, type Puzzle, type Puzzles } from "../puzzle.ts";
import { botMove, parOfOpenBoxes } from "./bots.ts";
import { throwsAfter } from "./dice-sets.ts";
import { costOf, optionFor, positionIn, rankOptions } from "./options.ts";
import type { Position, RankedOption } from "./options.ts";
import { faceOf, isBonusInPlay, leadOf } from "./oversights.ts";
import type { PointsToCome } from "./turn.ts";
import { PUZZLE_WORDING } from "./wording.ts";

/** The least lead, in points, of an answer that is clearly best. */
const CLEAR = 1.5;
const PLAIN = 3;

/** Keeping all five only puts a choice off. */
function realOptions(pointsToCome: PointsToCome, position: Position): RankedOption[] {
  return rankOptions(pointsToCome, position).filter(
    ({ act }) => !("faces" in act && act.faces.length === DICE),
  );
}

function marginIn([best, next]: readonly RankedOption[]): number {
  return best && next ? best.expected - next.expected : 0;
}

/** Easy if playing for this turn alone finds it, and hard if a rough plan does not. */
function gradeOf(pointsToCome: PointsToCome, position: Position): Grade | null {
  const options = realOptions(pointsToCome, position);
  if (marginIn(options) < CLEAR) return null;
  const isFoundBy = (rough: PointsToCome): boolean => {
    const { move } = itemAt(realOptions(rough, position), 0);
    return optionFor(options, position.dice, move) === options[0];
  };
  if (!isFoundBy(() => 0)) return isFoundBy(parOfOpenBoxes) ? "medium" : "hard";
  return marginIn(options) >= PLAIN && options[0]?.move.type === "roll" ? "easy" : null;
}

function aimOf(
  pointsToCome: PointsToCome,
  position: Position,
  keep: RankedOption,
): Category | undefined {
  if (!("faces" in keep.act)) return undefined;
  const gains = new Map<Category, number>();
  for (const { dice, weight } of throwsAfter(keep.act.faces)) {
    const { act, expected } = itemAt(
      rankOptions(pointsToCome, { ...position, dice, rollsLeft: 0 }),
      0,
    );
    if (!("category" in act) || expected <= keep.expected) continue;
    gains.set(act.category, (gains.get(act.category) ?? 0) + weight * (expected - keep.expected));
  }
  return [...gains].sort(([, a], [, b]) => b - a)[0]?.[0];
}

function pose(pointsToCome: PointsToCome, view: View): Puzzle<Move, View> | null {
  const position = positionIn(view);
  const options = view.dice.length > 0 ? realOptions(pointsToCome, position) : [];
  const [best, runnerUp] = options;
  if (!best || !runnerUp || marginIn(options) < CLEAR) return null;
  const facts = {
    best: best.act,
    runnerUp: runnerUp.act,
    margin: marginIn(options),
    aim: aimOf(pointsToCome, position, best),
    helpsBonus: isBonusInPlay(position.sheet) && faceOf(best.act) > 0 && leadOf(best.act) >= 0,
  };
  // What was kept last time would be shown as kept, and look like advice.
  const rolls = view.rolls.map(({ dice }) => ({ keep: [], dice }));
  return {
    view: { ...view, rolls, turn: 0, sheets: [position.sheet], latestTurns: [null], departed: [] },
    seat: 0,
    seatCount: 1,
    task: PUZZLE_WORDING.task(position.rollsLeft),
    answer: best.move,
    reason: PUZZLE_WORDING.reason(facts),
  };
}

/** Plays ordinary games, and from a turn chosen at random looks for a choice of this grade. */
function deal(pointsToCome: PointsToCome, grade: Grade, random: Random): Puzzle<Move, View> {
  for (;;) {
    let state = unwrap(yahtzee.start({}, 1, random));
    let turnsToSkip = random(CATEGORIES.length - 2);
    while (yahtzee.status(state).phase === "playing") {
      const view = yahtzee.view(state, 0);
      const isLooking = turnsToSkip <= 0 && view.dice.length > 0;
      const puzzle =
        isLooking && gradeOf(pointsToCome, positionIn(view)) === grade && pose(pointsToCome, view);
      if (puzzle) return puzzle;
      const move = botMove(pointsToCome, "medium", view, random);
      if (move.type === "score") turnsToSkip--;
      state = unwrap(yahtzee.play(state, 0, move, random));
    }
  }
}

export function puzzlesOf(pointsToCome: PointsToCome): Puzzles<Move, View> {
  return {
    deal: (grade, random) => deal(pointsToCome, grade, random),
    pose: (view) => pose(pointsToCome, view),
    mark(view, move) {
      const options = rankOptions(pointsToCome, positionIn(view));
      const chosen = optionFor(options, view.dice, move);
      const cost = costOf(chosen, itemAt(options, 0));
      return cost === 0 ? RIGHT : wrong(PUZZLE_WORDING.fault(cost));
    },
  };
}

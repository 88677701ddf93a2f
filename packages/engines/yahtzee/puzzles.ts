import { itemAt, unwrap, type Random } from "#rules";
import { CATEGORIES, yahtzee } from "#rules/yahtzee/index.ts";
import type { Category, Move, View } from "#rules/yahtzee/index.ts";
import { RIGHT, wrong, type Grade, type Puzzle, type Puzzles } from "../puzzle.ts";
import { withScoreToBeat, type ScoreToBeat } from "../score-to-beat.ts";
import { adviceOn, type Advice, type Tables } from "./advice.ts";
import { botMove, parOfOpenBoxes } from "./bots.ts";
import { throwsAfter } from "./dice-sets.ts";
import { decoyIn, lossOf, NOTICEABLE_CHANCE } from "./losses.ts";
import { isRealChoice, optionFor, positionIn, rankOptions } from "./options.ts";
import type { Position, RankedOption } from "./options.ts";
import { faceOf, leadOf } from "./oversights.ts";
import { PUZZLE_WORDING } from "./puzzle-wording.ts";
import { scoreIn, seatsFromTurn } from "./rivals.ts";
import { isBonusInPlay } from "./side.ts";
import type { PointsToCome } from "./turn.ts";

/** The least lead, in points, of an answer that is clearly best. */
const CLEAR = 1.5;
const PLAIN = 3;
/** In the chance of winning, a lead this small is clear only if the points agree with it. */
const SLIM_CHANCE = 0.005;

/** How far the best real choice is ahead of every other. */
function marginIn(advice: Advice): number {
  const others = advice.options.filter(isRealChoice).slice(1);
  const leadOver = (option: RankedOption): number => {
    const { points, chance, weight } = lossOf(advice, option);
    const needed = points >= CLEAR ? SLIM_CHANCE : NOTICEABLE_CHANCE;
    return option.chance === undefined || chance >= needed ? weight : 0;
  };
  return others.length > 0 ? Math.min(...others.map(leadOver)) : 0;
}

/** Easy if playing for this turn alone finds it, and hard if a rough plan does not. */
function gradeOf(tables: Tables, view: View): Grade | null {
  const advice = adviceOn(tables, view);
  const { options } = advice;
  if (marginIn(advice) < CLEAR) return null;
  const isFoundBy = (rough: PointsToCome): boolean => {
    const { move } = itemAt(rankOptions(rough, positionIn(view)), 0);
    return optionFor(options, view.dice, move) === options[0];
  };
  if (!isFoundBy(() => 0)) return isFoundBy(parOfOpenBoxes) ? "medium" : "hard";
  return marginIn(advice) >= PLAIN && options[0]?.move.type === "roll" ? "easy" : null;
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

/** The solver sits in the first seat, and has rivals only while they bear on the answer. */
function puzzleViewOf({ toBeat, ...view }: View & ScoreToBeat, isToWin: boolean): View {
  const sheets = (isToWin ? seatsFromTurn(view) : [view.turn]).map((it) => itemAt(view.sheets, it));
  return {
    ...withScoreToBeat(view, isToWin ? toBeat : undefined),
    // What was kept last time would be shown as kept, and look like advice.
    rolls: view.rolls.map(({ dice }) => ({ keep: [], dice })),
    turn: 0,
    sheets,
    latestTurns: sheets.map(() => null),
    departed: [],
  };
}

function pose(tables: Tables, from: View): Puzzle<Move, View> | null {
  const advice = from.dice.length > 0 && adviceOn(tables, from);
  if (!advice || marginIn(advice) < CLEAR) return null;
  const options = advice.options.filter(isRealChoice);
  const [best, runnerUp] = [itemAt(options, 0), itemAt(options, 1)];
  const position = positionIn(from);
  const facts = {
    best,
    runnerUp,
    aim: aimOf(tables.pointsToCome, position, best),
    helpsBonus: isBonusInPlay(position.sheet) && faceOf(best.act) > 0 && leadOf(best.act) >= 0,
    isSacrifice: leadOf(best.act) < -faceOf(best.act),
    estimate: advice.estimate,
    decoy: decoyIn(advice),
  };
  const view = puzzleViewOf(from, best.chance !== undefined);
  return {
    view,
    seat: 0,
    seatCount: view.sheets.length,
    task: PUZZLE_WORDING.task(view.rollsLeft, scoreIn(view), advice.estimate),
    answer: best.move,
    reason: PUZZLE_WORDING.reason(facts),
  };
}

/** Plays ordinary games, and from a turn chosen at random looks for a choice of this grade. */
function deal(tables: Tables, grade: Grade, random: Random): Puzzle<Move, View> {
  for (;;) {
    let state = unwrap(yahtzee.start({}, 1, random));
    let turnsToSkip = random(CATEGORIES.length - 2);
    while (yahtzee.status(state).phase === "playing") {
      const view = yahtzee.view(state, 0);
      const isLooking = turnsToSkip <= 0 && view.dice.length > 0;
      const puzzle = isLooking && gradeOf(tables, view) === grade && pose(tables, view);
      if (puzzle) return puzzle;
      const move = botMove(tables, "medium", view, random);
      if (move.type === "score") turnsToSkip--;
      state = unwrap(yahtzee.play(state, 0, move, random));
    }
  }
}

export function puzzlesOf(tables: Tables): Puzzles<Move, View> {
  return {
    deal: (grade, random) => deal(tables, grade, random),
    pose: (view) => pose(tables, view),
    mark(view, move) {
      const advice = adviceOn(tables, view);
      const chosen = optionFor(advice.options, view.dice, move);
      const loss = lossOf(advice, chosen);
      return loss.weight === 0 ? RIGHT : wrong(PUZZLE_WORDING.fault(chosen, loss));
    },
  };
}

import { itemAt, range, sum } from "#rules";
import { CATEGORIES, ROLLS_PER_TURN } from "#rules/yahtzee/index.ts";
import { bestMomentOf, type Findings } from "../findings.ts";
import { skillOf, type Yardstick } from "../skill.ts";
import type { GameFacts, YahtzeeChoice } from "./facts.ts";
import type { Fork, Ledger, Line } from "./ledger.ts";
import { luckIn } from "./luck.ts";
import { rankOptions, type Act } from "./options.ts";
import { oversightIn } from "./oversights.ts";

/** Points given away in a whole game. */
const YARDSTICK: Yardstick = { hard: 14, medium: 35, easy: 53 };
const FEWEST_TURNS = 3;
/** Resisting a temptation counts for as much as scoring this many points. */
const RESTRAINT = 18;

export function findingsIn({ lines, ...totals }: Ledger): Findings<GameFacts, YahtzeeChoice> {
  const choices = lines.flatMap((line) => (line.fork ? [choiceIn(line, line.fork)] : []));
  const turns = choices.filter(({ facts }) => "category" in facts.played).length;
  const isJudged = turns >= FEWEST_TURNS;
  const course = range((lines.at(-1)?.turn ?? 0) + 1).map((turn) => {
    const sofar = lines.filter((line) => line.turn <= turn);
    const luckAlone = totals.start + sum(sofar.map(({ luck }) => luck));
    return { luckAlone, asPlayed: luckAlone - sum(sofar.map(({ cost }) => cost)) };
  });
  return {
    skill: isJudged ? skillOf((totals.givenAway * CATEGORIES.length) / turns, YARDSTICK) : null,
    luck: isJudged ? luckIn(totals, turns) : null,
    bestMoment: bestMomentOf(choices, meritOf),
    estimate: false,
    facts: { ...totals, course },
    choices,
  };
}

function choiceIn({ index, turn, cost }: Line, fork: Fork): YahtzeeChoice {
  const { position, played, best } = fork;
  const greedy = itemAt(
    rankOptions(() => 0, position),
    0,
  ).act;
  const resisted =
    cost === 0 && "points" in greedy && greedy.points > pointsOf(played.act) ? greedy : null;
  const facts = {
    turn,
    throws: ROLLS_PER_TURN - position.rollsLeft,
    dice: position.dice.toSorted(),
    played: played.act,
    best: best.act,
    temptation: resisted,
  };
  return { index, cost, estimate: false, oversight: oversightIn(fork, cost), facts };
}

function pointsOf(act: Act): number {
  return "points" in act ? act.points + act.bonus : 0;
}

function meritOf({ cost, facts }: YahtzeeChoice): number {
  const { turn, throws, played, temptation } = facts;
  const wasForced = turn === CATEGORIES.length && throws === ROLLS_PER_TURN;
  if (cost > 0 || wasForced) return 0;
  return 1 + pointsOf(played) + (temptation ? RESTRAINT : 0);
}

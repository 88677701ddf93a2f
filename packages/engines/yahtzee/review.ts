import { itemAt, range, sum } from "#rules";
import { CATEGORIES, ROLLS_PER_TURN } from "#rules/yahtzee/index.ts";
import { bestMomentOf, type Findings } from "../findings.ts";
import { skillOf, type BotLosses } from "../skill.ts";
import type { ChoicePoint, Breakdown, MoveEffect } from "./breakdown.ts";
import type { GameFacts, YahtzeeChoice } from "./facts.ts";
import { luckIn } from "./luck.ts";
import { rankOptions, type Act } from "./options.ts";
import { oversightIn } from "./oversights.ts";

/** Points given away in a whole game. */
const BOT_LOSSES: BotLosses = { hard: 14, medium: 35, easy: 53 };
const FEWEST_TURNS = 3;
/** Resisting a temptation counts for as much as scoring this many points. */
const RESTRAINT = 18;

export function findingsIn({ effects, ...totals }: Breakdown): Findings<GameFacts, YahtzeeChoice> {
  const choices = effects.flatMap((effect) =>
    effect.choicePoint ? [choiceIn(effect, effect.choicePoint)] : [],
  );
  const turns = choices.filter(({ facts }) => "category" in facts.played).length;
  const isJudged = turns >= FEWEST_TURNS;
  const course = range((effects.at(-1)?.turn ?? 0) + 1).map((turn) => {
    const sofar = effects.filter((effect) => effect.turn <= turn);
    const luckAlone = totals.start + sum(sofar.map(({ luck }) => luck));
    return { luckAlone, asPlayed: luckAlone - sum(sofar.map(({ cost }) => cost)) };
  });
  return {
    skill: isJudged ? skillOf((totals.givenAway * CATEGORIES.length) / turns, BOT_LOSSES) : null,
    luck: isJudged ? luckIn(totals, turns) : null,
    bestMoment: bestMomentOf(choices, meritOf),
    estimate: false,
    facts: { ...totals, course },
    choices,
  };
}

function choiceIn({ index, turn, cost }: MoveEffect, choicePoint: ChoicePoint): YahtzeeChoice {
  const { position, played, best } = choicePoint;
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
  return { index, cost, estimate: false, oversight: oversightIn(choicePoint, cost), facts };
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

import { itemAt, sum, type Seat } from "#rules";
import { CATEGORIES, ROLLS_PER_TURN, turnsTaken } from "#rules/yahtzee/index.ts";
import type { Move, View } from "#rules/yahtzee/index.ts";
import type { FinishedMatch, PlayedMove, Progress } from "../engine.ts";
import { bestMomentOf, type Findings } from "../findings.ts";
import { skillOf, type BotLosses } from "../skill.ts";
import { adviceOn, type Tables } from "./advice.ts";
import { breakdownOf } from "./breakdown.ts";
import { contestIn } from "./contest.ts";
import type { GameFacts, YahtzeeChoice } from "./facts.ts";
import { decoyIn, lossOf } from "./losses.ts";
import { luckIn } from "./luck.ts";
import { optionFor, positionIn, rankOptions, type Act } from "./options.ts";
import { oversightIn } from "./oversights.ts";
import { isContest, scoreIn } from "./rivals.ts";

/** Points given away in a whole game. */
const BOT_LOSSES: BotLosses = { hard: 14, medium: 35, easy: 53 };
const FEWEST_TURNS = 3;
/** Resisting a temptation counts for as much as scoring this many points. */
const RESTRAINT = 18;
/** Against a rival, mistakes are ordered by the chance that they cost, and only then by points. */
const POINTS_IN_A_WIN = 10_000;

export function findingsIn(
  tables: Tables,
  match: FinishedMatch<Move, View>,
  seat: Seat,
  onProgress?: Progress,
): Findings<GameFacts, YahtzeeChoice> {
  const choices = match.moves
    .filter((played) => played.seat === seat && played.before.dice.length > 0)
    .map((played, done, all) => {
      onProgress?.(done / all.length);
      return choiceIn(tables, played);
    });
  const contest = isContest(match.view) ? contestIn(tables, match, seat) : null;
  onProgress?.(1);

  const { effects, ...totals } = breakdownOf(tables.pointsToCome, match, seat);
  const played = [...new Set(effects.map(({ turn }) => turn))];
  const course = [0, ...played].map((turn) => {
    const sofar = effects.filter((effect) => effect.turn <= turn);
    const luckAlone = totals.start + sum(sofar.map(({ luck }) => luck));
    return { turn, luckAlone, asPlayed: luckAlone - sum(sofar.map(({ cost }) => cost)) };
  });
  const turns = choices.filter(({ facts }) => "category" in facts.played).length;
  const isJudged = turns >= FEWEST_TURNS;
  const givenAway = sum(choices.map(({ facts }) => facts.loss.weight));
  return {
    skill: isJudged ? skillOf((givenAway * CATEGORIES.length) / turns, BOT_LOSSES) : null,
    luck: isJudged ? luckIn(totals, turns) : null,
    bestMoment: bestMomentOf(choices, meritOf),
    estimate: contest?.estimate ?? false,
    facts: { ...totals, course, contest },
    choices,
  };
}

function choiceIn(tables: Tables, { index, move, before }: PlayedMove<Move, View>): YahtzeeChoice {
  const position = positionIn(before);
  const advice = adviceOn(tables, before);
  const played = optionFor(advice.options, position.dice, move);
  const loss = lossOf(advice, played);
  const isBest = loss.weight === 0;
  const best = isBest ? played : itemAt(advice.options, 0);
  const greedy = itemAt(
    rankOptions(() => 0, position),
    0,
  ).act;
  const facts = {
    turn: turnsTaken(before, before.turn) + 1,
    throws: ROLLS_PER_TURN - position.rollsLeft,
    dice: position.dice.toSorted(),
    played: played.act,
    best: best.act,
    loss,
    chances: best.chance === undefined ? null : { played: played.chance ?? 0, best: best.chance },
    goal: scoreIn(before)?.goal ?? null,
    temptation:
      isBest && "points" in greedy && greedy.points > pointsOf(played.act) ? greedy : null,
    decoy: isBest ? decoyIn(advice) : null,
  };
  return {
    index,
    cost: loss.points + POINTS_IN_A_WIN * loss.chance,
    estimate: advice.estimate,
    oversight: oversightIn({ position, played, best }, loss),
    facts,
  };
}

function pointsOf(act: Act): number {
  return "points" in act ? act.points + act.bonus : 0;
}

function meritOf({ cost, facts }: YahtzeeChoice): number {
  const { turn, throws, played, temptation, decoy, chances } = facts;
  const wasForced = turn === CATEGORIES.length && throws === ROLLS_PER_TURN;
  if (cost > 0 || wasForced) return 0;
  // To pass up points for the sake of winning is the hardest thing to see.
  if (decoy && chances) return POINTS_IN_A_WIN * (chances.best - (decoy.chance ?? 0));
  return 1 + pointsOf(played) + (temptation ? RESTRAINT : 0);
}

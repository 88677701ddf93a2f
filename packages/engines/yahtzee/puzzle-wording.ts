import { CATEGORY_NAMES } from "#rules/yahtzee/categories.ts";
import * as advice from "#text/yahtzee-advice";
import * as t from "#text/yahtzee-puzzles";
import { percent, percentsApart } from "../figures.ts";
import type { PuzzleFacts, Score } from "./facts.ts";
import type { Loss } from "./losses.ts";
import type { RankedOption } from "./options.ts";
import { decoyText, nameAct, points, scoreText } from "./wording.ts";

function task(rollsLeft: number, score: Score | null, estimate: boolean): string {
  const whichBox = score ? t.whichBox : t.whichBoxForTotal;
  const question = rollsLeft > 0 ? t.keepOrScore({ count: rollsLeft }) : whichBox();
  if (!score) return question;
  return [t.playToWin(), scoreText(score, estimate) ?? t.lookAtSheets(), question].join(" ");
}

function purposeOf({ best: { act }, runnerUp, aim, helpsBonus, isSacrifice }: PuzzleFacts): string {
  if ("faces" in act) return aim ? t.aimsAt({ box: CATEGORY_NAMES[aim]() }) : t.leavesOpen();
  if (helpsBonus) return t.helpsBonus();
  if ("faces" in runnerUp.act) return t.notWorthAThrow();
  if (isSacrifice) return t.cheapestBox();
  if (act.points > runnerUp.act.points) return t.suitedBox();
  return t.worthMoreLater({ box: CATEGORY_NAMES[runnerUp.act.category]() });
}

function reason(facts: PuzzleFacts): string {
  const { best, runnerUp, decoy, estimate } = facts;
  const [choice, next] = [nameAct(best.act), nameAct(runnerUp.act)];
  if (best.chance === undefined) {
    const gap = points(best.expected - runnerUp.expected);
    return `${choice}. ${purposeOf(facts)} ${t.nextByPoints({ choice: next, points: gap })}`;
  }
  const [chance, other] = percentsApart(best.chance, runnerUp.chance ?? 0);
  const answer = (estimate ? t.estimatedAnswer : advice.forChance)({ choice, chance });
  if (decoy) return `${answer} ${decoyText(decoy)}`;
  return `${answer} ${purposeOf(facts)} ${t.nextByChance({ choice: next, chance: other })}`;
}

function fault({ chance }: RankedOption, loss: Loss): string {
  if (chance === undefined) return t.givesAway({ points: points(loss.points) });
  return chance === 0 ? t.cannotWin() : t.winsLessOften({ chance: percent(chance) });
}

export const PUZZLE_WORDING = { task, reason, fault };

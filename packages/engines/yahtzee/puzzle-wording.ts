import { plural } from "#rules/text.ts";
import { CATEGORY_NAMES } from "#rules/yahtzee/categories.ts";
import { percent, percentsApart } from "../figures.ts";
import type { PuzzleFacts, Score } from "./facts.ts";
import type { Loss } from "./losses.ts";
import type { RankedOption } from "./options.ts";
import { decoyText, nameAct, points, scoreText } from "./wording.ts";

function task(rollsLeft: number, score: Score | null, estimate: boolean): string {
  const question =
    rollsLeft > 0
      ? `You have ${plural(rollsLeft, "throw")} left. Keep some dice and throw, or choose a box.`
      : `That was your last throw. Which box is best${score ? "" : " for your final total"}?`;
  if (!score) return question;
  return `Play to win. ${scoreText(score, estimate) ?? "Look at every sheet."} ${question}`;
}

function purposeOf({ best: { act }, runnerUp, aim, helpsBonus, isSacrifice }: PuzzleFacts): string {
  if ("faces" in act)
    return aim ? `That plays for ${CATEGORY_NAMES[aim]()}` : "That leaves most open";
  if (helpsBonus) return "That keeps you on course for the upper bonus";
  if ("faces" in runnerUp.act) return "Another throw would risk more than it could gain";
  if (isSacrifice) return "That is the cheapest box to give up";
  if (act.points > runnerUp.act.points) return "That is the box which these dice suit";
  return `${CATEGORY_NAMES[runnerUp.act.category]()} is worth more to you later`;
}

function reason(facts: PuzzleFacts): string {
  const { best, runnerUp, decoy } = facts;
  const [answer, next] = [nameAct(best.act), `The next best, “${nameAct(runnerUp.act)}”,`];
  if (best.chance === undefined) {
    return `${answer}. ${purposeOf(facts)}. ${next} averages ${points(best.expected - runnerUp.expected)} less.`;
  }
  const [own, other] = percentsApart(best.chance, runnerUp.chance ?? 0);
  const why = decoy ? decoyText(decoy) : `${purposeOf(facts)}. ${next} gives ${other}.`;
  return `${answer}: ${own} to win${facts.estimate ? ", as an estimate" : ""}. ${why}`;
}

function fault({ chance }: RankedOption, loss: Loss): string {
  if (chance === undefined) return `That gives away ${points(loss.points)}. Try again.`;
  return chance === 0
    ? "That can’t win. Try again."
    : `That gives ${percent(chance)} to win, and there is better. Try again.`;
}

export const PUZZLE_WORDING = { task, reason, fault };

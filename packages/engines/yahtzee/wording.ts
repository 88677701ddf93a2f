// The words for an act, a chance and a hint, which the review and the puzzles use too. A page may
// import it, so it loads no table.
import { listed, plural } from "#rules/text.ts";
import { CATEGORY_NAMES, type Dice } from "#rules/yahtzee/categories.ts";
import { UPPER_BONUS } from "#rules/yahtzee/sheet.ts";
import { percent } from "../figures.ts";
import type { Goal, HintFacts, Oversight, Score, YahtzeeOption } from "./facts.ts";
import type { Act, RankedOption } from "./options.ts";

const FACES = ["", "one", "two", "three", "four", "five", "six"];
const COUNTS = ["", "", "pair of", "three", "four", "five"];

export const HABITS: Readonly<Record<Oversight, string>> = {
  "ignored-score": "You often play for points when the score asks for more. See what you need.",
  "unused-throws": "You often score with throws to spare. Use them, unless the dice are made.",
  "passed-up": "You often throw away a made score. Take it when it is there.",
  "broke-straight": "You often break up four in a row. Hold them while a straight is open.",
  "broke-set": "You often break up three alike. Hold them, and throw the rest.",
  "filled-face": "You often collect a face whose box is filled. Look at the sheet first.",
  "upper-bonus": "You often give up the upper bonus. Aim for three of each face.",
  "early-chance": "You often spend Chance early. Save it for a turn that goes wrong.",
  "needless-zero": "You often take a zero that you could avoid.",
  "fewer-points": "You often miss a box that pays more. Read every offer before you choose.",
};

/** "the five", since "5" could mean the fifth die. */
function nameDice(dice: Dice): string {
  const groups = [...new Set(dice)].map((face) => {
    const [name, count] = [FACES[face], dice.filter((die) => die === face).length];
    return count === 1 ? `the ${name}` : `the ${COUNTS[count]} ${name}${face === 6 ? "es" : "s"}`;
  });
  return listed(groups);
}

export function nameAct(act: Act): string {
  if ("faces" in act) {
    return act.faces.length > 0 ? `Keep ${nameDice(act.faces)}` : "Throw all five again";
  }
  const bonus = act.bonus > 0 ? ` and ${act.bonus} more` : "";
  return `${CATEGORY_NAMES[act.category]()} for ${act.points}${bonus}`;
}

export function points(value: number): string {
  return value > 0 && value < 0.5 ? "under a point" : plural(Math.round(value), "point");
}

export function optionWords(
  option: RankedOption,
  estimate: boolean,
): Pick<YahtzeeOption, "label" | "figure"> {
  const { act, expected, chance } = option;
  const figure =
    chance === undefined ? expected.toFixed(1) : percent(chance, { decimals: 1, estimate });
  return { label: nameAct(act), figure };
}

/** "26", or "61 in 2 turns". */
export function nameGoal(goal: Goal): string {
  return goal.turns > 1 ? `${goal.points} in ${goal.turns} turns` : String(goal.points);
}

/** `null` until the last turns, since the totals alone then say little of who is winning. */
export function scoreText({ lead, goal }: Score, estimate: boolean): string | null {
  if (goal) {
    const bonus =
      goal.hasBonus && !estimate ? `, and the upper bonus would bring ${UPPER_BONUS.points}` : "";
    return `You need ${nameGoal(goal)}${bonus}.`;
  }
  if (estimate) return null;
  return lead === 0
    ? "You are level."
    : `You are ${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}.`;
}

export function decoyText({ act, chance = 0 }: RankedOption): string {
  const wins = chance === 0 ? "can’t win" : `its chance is ${percent(chance)}`;
  return `“${nameAct(act)}” averages more points, but ${wins}.`;
}

function settledText(chance: number, estimate: boolean): string {
  if (chance > 0.5) return estimate ? "You are all but sure to win" : "You can’t be caught";
  return estimate ? "You can hardly catch up" : "You can’t catch up";
}

export function hintText({ best, expected, chance, estimate, score, decoy }: HintFacts): string {
  const advice = best ? nameAct(best.act) : "Throw the dice";
  if (chance === null || !score) {
    return `${advice}. With best play from here, the final total averages ${Math.round(expected)}.`;
  }
  if (best && best.chance === undefined) {
    return `${settledText(chance, estimate)}, so play for the total. ${advice}.`;
  }
  const isLastBox = best && "points" in best.act && score.goal?.turns === 1;
  const isSafeThrow = best && "faces" in best.act && chance === 1 && !estimate;
  const prospect =
    isLastBox && chance === 0.5
      ? "a tie"
      : isSafeThrow
        ? "you can win whatever falls"
        : `${percent(chance, { estimate })} to win`;
  return [scoreText(score, estimate), `${advice}: ${prospect}.`, decoy && decoyText(decoy)]
    .filter(Boolean)
    .join(" ");
}

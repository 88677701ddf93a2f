// The words for an act, a chance and a hint, which the review and the puzzles use too.
import { listed } from "#rules/text.ts";
import { CATEGORY_NAMES, type Dice } from "#rules/yahtzee/categories.ts";
import { UPPER_BONUS } from "#rules/yahtzee/sheet.ts";
import * as common from "#text/common";
import * as t from "#text/yahtzee-advice";
import { fixed, percent } from "../figures.ts";
import type { HintFacts, Score, YahtzeeOption } from "./facts.ts";
import type { Act, RankedOption } from "./options.ts";

/** "the five", since "5" could mean the fifth die. */
function nameDice(dice: Dice): string {
  const groups = [...new Set(dice)].map((face) => {
    const count = dice.filter((die) => die === face).length;
    return count === 1 ? t.oneDie({ face }) : t.diceAlike({ face, count });
  });
  return listed(groups);
}

export function nameAct(act: Act): string {
  if ("category" in act) return t.box({ ...act, box: CATEGORY_NAMES[act.category]() });
  return act.faces.length > 0 ? t.keep({ dice: nameDice(act.faces) }) : t.throwAll();
}

/** An amount that is gained or lost. German needs it to be the object of its sentence. */
export function points(value: number): string {
  return value > 0 && value < 0.5 ? t.underAPoint() : common.points({ count: Math.round(value) });
}

export function optionWords(
  option: RankedOption,
  estimate: boolean,
): Pick<YahtzeeOption, "label" | "figure"> {
  const { act, expected, chance } = option;
  const figure =
    chance === undefined ? fixed(expected, 1) : percent(chance, { decimals: 1, estimate });
  return { label: nameAct(act), figure };
}

/** `null` until the last turns, since the totals alone then say little of who is winning. */
export function scoreText({ lead, goal }: Score, estimate: boolean): string | null {
  if (goal) {
    return goal.hasBonus && !estimate
      ? t.needWithBonus({ ...goal, bonus: UPPER_BONUS.points })
      : t.need(goal);
  }
  if (estimate) return null;
  if (lead === 0) return t.level();
  return lead > 0 ? t.ahead({ points: lead }) : t.behind({ points: -lead });
}

export function decoyText({ act, chance = 0 }: RankedOption): string {
  const choice = nameAct(act);
  return chance === 0 ? t.decoyLoses({ choice }) : t.decoy({ choice, chance: percent(chance) });
}

export function hintText({ best, expected, chance, estimate, score, decoy }: HintFacts): string {
  const choice = best ? nameAct(best.act) : t.throwFirst();
  if (chance === null || !score) return t.forTotal({ choice, total: Math.round(expected) });
  if (best && best.chance === undefined) {
    return (chance > 0.5 ? t.won : t.lost)({ choice, isEstimate: estimate });
  }
  const isLastBox = best && "points" in best.act && score.goal?.turns === 1;
  const isSafeThrow = best && "faces" in best.act && chance === 1 && !estimate;
  const prospect =
    isLastBox && chance === 0.5
      ? t.forTie({ choice })
      : isSafeThrow
        ? t.forSureWin({ choice })
        : t.forChance({ choice, chance: percent(chance, { estimate }) });
  return [scoreText(score, estimate), prospect, decoy && decoyText(decoy)]
    .filter(Boolean)
    .join(" ");
}

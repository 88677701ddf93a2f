// The words that every game's `wording.ts` shares.
import * as t from "#text/verdicts";
import type { Assessment } from "./findings.ts";

/** From the highest, each with the least figure that earns it. */
type Scale = Readonly<Record<string, number>>;

const PLAY: Scale = { faultless: 100, excellent: 88, strong: 70, steady: 50, patchy: 30, loose: 0 };
const LUCK: Scale = { veryLucky: 90, lucky: 66, ordinary: 35, unlucky: 11, veryUnlucky: 0 };

const CHANCES = { dice: t.dice, hands: t.hands, clues: t.clues };

function gradeOf(figure: number, scale: Scale): string {
  return Object.entries(scale).find(([, least]) => figure >= least)?.[0] ?? "";
}

/**
 * "Steady play. Lucky dice. Your choices cost 36 points." `lesson` is the game's own sentence, and
 * `chance` names what luck dealt, in a game that has any.
 */
export function takeawayOf(
  { skill, luck }: Assessment,
  lesson: string,
  chance?: keyof typeof CHANCES,
): string {
  if (skill === null) return t.tooLittle();
  const ofLuck = chance && luck !== null ? [CHANCES[chance]({ luck: gradeOf(luck, LUCK) })] : [];
  return [t.play({ play: gradeOf(skill, PLAY) }), ...ofLuck, lesson].join(" ");
}

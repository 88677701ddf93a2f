import type { View } from "#rules/yahtzee/index.ts";
import type { YahtzeeHint } from "./facts.ts";
import { expectedTotal, positionIn, rankOptions } from "./options.ts";
import type { PointsToCome } from "./turn.ts";
import { hintText, nameAct } from "./wording.ts";

export function hintFor(pointsToCome: PointsToCome, view: View): YahtzeeHint {
  const position = positionIn(view);
  const ranked = view.dice.length > 0 ? rankOptions(pointsToCome, position) : [];
  const expected = ranked[0]?.expected ?? expectedTotal(pointsToCome, position.sheet);
  const options = ranked.map((option) => ({ ...option, label: nameAct(option.act) }));
  return { text: hintText(ranked[0]?.act, expected), estimate: false, expected, options };
}

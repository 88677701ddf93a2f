import { adviceOn, chancesAtTable, type Tables } from "./advice.ts";
import type { YahtzeeHint } from "./facts.ts";
import { decoyIn } from "./losses.ts";
import { expectedTotal, positionIn } from "./options.ts";
import { scoreIn, type Situation } from "./rivals.ts";
import { hintText, optionWords } from "./wording.ts";

export function hintFor(tables: Tables, view: Situation): YahtzeeHint {
  const score = scoreIn(view);
  const table = score && chancesAtTable(tables, view);
  const advice = view.dice.length > 0 ? adviceOn(tables, view) : null;
  const best = advice?.options[0];
  const facts = {
    expected: best?.expected ?? expectedTotal(tables.pointsToCome, positionIn(view).sheet),
    chance: advice?.chance ?? table?.chances[view.turn] ?? null,
    estimate: table?.estimate ?? false,
  };
  return {
    ...facts,
    text: hintText({ ...facts, best, score, decoy: advice && decoyIn(advice) }),
    chances: table?.chances ?? [],
    options: (advice?.options ?? []).map((option) => ({
      ...option,
      ...optionWords(option, facts.estimate),
    })),
  };
}

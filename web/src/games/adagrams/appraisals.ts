import type { AdagramsHint, Appraisal, Survey } from "#engines/adagrams/index.ts";
import type { WordLanguage } from "#rules/adagrams/languages/language.ts";
import { Analyst } from "#web/coach/analyst.ts";

type Hand = readonly string[];

export async function surveyOf(
  analyst: Analyst,
  hand: Hand,
  language: WordLanguage,
): Promise<Survey> {
  const view = { hand, words: [], options: { language } };
  const hint = await analyst.ask("explore", "adagrams", view, () => true);
  return (hint as Required<AdagramsHint>).survey;
}

const analyst = new Analyst();
let queue: Promise<unknown> = Promise.resolve();

/** The dictionary is large, so it is fetched only once a round is over. */
export function appraisalsOf(hands: readonly Hand[], language: WordLanguage): Promise<Appraisal[]> {
  const answer = queue.then(async () => {
    const appraisals: Appraisal[] = [];
    for (const hand of hands) appraisals.push(await surveyOf(analyst, hand, language));
    return appraisals;
  });
  queue = answer.catch(() => undefined);
  return answer;
}

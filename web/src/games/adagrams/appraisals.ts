import type { Appraisal } from "#engines/adagrams/index.ts";
import { Analyst } from "#web/coach/analyst.ts";

const analyst = new Analyst();
let queue: Promise<unknown> = Promise.resolve();

/** The dictionary is large, so it is fetched only once a round is over. */
export function appraisalsOf(hands: readonly (readonly string[])[]): Promise<Appraisal[]> {
  const answer = queue.then(() => analyst.ask("appraisals", hands));
  queue = answer.catch(() => undefined);
  return answer;
}

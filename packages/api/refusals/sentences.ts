// Every refusal that a server can send. A page loads this only when it has one to translate.
import { SENTENCES as match } from "#rules/match/refusals.ts";
import type { Sentences } from "#rules/result.ts";
import { SENTENCES as yahtzee } from "#rules/yahtzee/refusals.ts";
import * as adagrams from "#text/refusals-adagrams";
import * as connectFour from "#text/refusals-connect-four";
import * as input from "#text/refusals-input";
import * as mastermind from "#text/refusals-mastermind";
import * as names from "#text/refusals-names";
import type { Wording } from "../problem.ts";
import { SENTENCES as server } from "./server.ts";

const SENTENCES: Sentences = {
  ...input,
  ...names,
  ...match,
  ...adagrams,
  ...yahtzee,
  ...mastermind,
  ...connectFour,
  ...server,
};

/** In the reader's language, or else as the server said it. */
export function sentenceFor({ code, case: which, values, detail }: Wording): string {
  const say = values && SENTENCES[which ? `${code}/${which}` : code];
  return say ? say(values as never) : detail;
}

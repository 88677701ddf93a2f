import type { View } from "#rules/mastermind/index.ts";
import { conflictIn } from "./analysis.ts";
import { textOf } from "./codes.ts";
import type { MastermindHint } from "./facts.ts";
import { createJudge } from "./judge.ts";
import { positionAfter } from "./position.ts";
import { hintText } from "./wording.ts";

const CODES_GIVEN = 120;

export function hintFor(view: View): MastermindHint {
  const facts = factsOf(view);
  return { ...facts, text: hintText(facts) };
}

function factsOf({ options, guesses, awaitingCode }: View): Omit<MastermindHint, "text"> {
  const position = positionAfter(options, guesses);
  const count = position.codes.length;
  const codes = position.codes.slice(0, CODES_GIVEN).map((code) => textOf(options, code));
  const facts = { estimate: false, count, codes, guess: null, isProbe: false, conflict: [] };
  if (awaitingCode) return facts;
  if (count === 0) return { ...facts, conflict: conflictIn(position.space, guesses) };

  const { guess, estimate } = createJudge().advise(position);
  const isProbe = !position.codes.includes(guess);
  return { ...facts, estimate, guess: textOf(options, guess), isProbe };
}

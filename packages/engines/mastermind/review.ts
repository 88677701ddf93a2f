import { sum, type Seat } from "#rules";
import type { Move, Options, View } from "#rules/mastermind/index.ts";
import type { FinishedMatch, Progress, Review } from "../engine.ts";
import { bestMomentOf, wordReview } from "../findings.ts";
import { skillOf, type BotLosses } from "../skill.ts";
import { contradicted, stepsOf, type Step } from "./analysis.ts";
import { codeOf, textOf } from "./codes.ts";
import { guessesFor } from "./effort.ts";
import type { GameFacts, MastermindChoice, Narrowing, Oversight } from "./facts.ts";
import { createJudge, parFor, type Judge } from "./judge.ts";
import { luckIn, branchesAt, type GuessBranches } from "./luck.ts";
import { isRightFirstTime, REVIEW_WORDING } from "./wording.ts";

type Match = FinishedMatch<Move, View>;

/** Guesses given away for each guess. */
const BOT_LOSSES: Readonly<Record<Options["clues"], BotLosses>> = {
  letters: { hard: 0.115, medium: 0.19, easy: 0.31 },
  counts: { hard: 0.06, medium: 0.19, easy: 0.35 },
};
/** In guesses. Nobody could be expected to see less. */
const NOTICEABLE = 0.15;
const CODES_LISTED = 6;

export function reviewMatch(
  match: Match,
  seat: Seat,
  onProgress?: Progress,
  workLimit?: number,
): Review<GameFacts, MastermindChoice> {
  const { options, setter } = match.view;
  const guesses = match.moves.filter((it) => it.seat === seat && it.move.type === "guess").length;
  const judge = createJudge(workLimit, guesses);
  const choices: MastermindChoice[] = [];
  const rounds: GuessBranches[][] = [];
  /** The guesses that good play would have taken. */
  let needed = 0;
  for (const step of stepsOf(match, seat)) {
    onProgress?.(choices.length / guesses);
    const choice = choiceIn(judge, step);
    if (step.round !== choices.at(-1)?.facts.round) {
      rounds.push([]);
      needed += guessesFor(step.before.codes.length, options);
    }
    choices.push(choice);
    rounds.at(-1)?.push(branchesAt(step, choice.cost));
  }
  onProgress?.(1);

  const isSetter = guesses === 0 && setter === seat;
  const course = isSetter
    ? Array.from(stepsOf(match, 1 - seat), narrowingIn)
    : choices.map(({ facts }) => facts);
  const givenAway = sum(choices.map(({ cost }) => cost));
  // Bad luck brings more guesses to get wrong, and good luck leaves only the hard early ones.
  const exposure = (needed + guesses) / 2;
  const isJudged = guesses > 1;
  const findings = {
    skill: isJudged ? skillOf(givenAway / exposure, BOT_LOSSES[options.clues]) : null,
    luck: isJudged || course.some(isRightFirstTime) ? luckIn(rounds) : null,
    bestMoment: bestMomentOf(choices, meritOf),
    estimate: choices.some(({ estimate }) => estimate),
    facts: { options, isSetter, course, givenAway, par: parFor(options) ?? null },
    choices,
  };
  return wordReview(findings, REVIEW_WORDING);
}

function narrowingIn({ round, number, guess, before, after }: Step): Narrowing {
  const isSolution = guess.exact === guess.code.length;
  return {
    round,
    number,
    guess,
    before: before.codes.length,
    after: after.codes.length,
    isSolution,
  };
}

function choiceIn(judge: Judge, step: Step): MastermindChoice {
  const { index, guess, before, after } = step;
  const { space, guesses } = before;
  const { cost, estimate, ...best } = judge.assess(before, codeOf(space, guess.code));
  const contradicts = contradicted(space, guesses, guess.code);
  const facts = {
    ...narrowingIn(step),
    best: cost > 0 ? textOf(space, best.guess) : guess.code,
    left: after.codes.length > CODES_LISTED ? [] : after.codes.map((code) => textOf(space, code)),
    contradicts,
    ignored: guesses.find((_, at) => contradicts.includes(at + 1)) ?? null,
  };
  return {
    index,
    cost,
    estimate,
    oversight: cost < NOTICEABLE ? null : oversightIn(step, contradicts),
    facts,
  };
}

function oversightIn({ guess, before }: Step, contradicts: readonly number[]): Oversight | null {
  if (before.guesses.some(({ code }) => code === guess.code)) return "repeat";
  if (contradicts.length > 0) return "contradiction";
  return before.guesses.length === 0 && new Set(guess.code).size <= 2 ? "narrow-opening" : null;
}

/** Anyone can open well, and a later guess that was best and told much took thought. */
function meritOf({ facts: { number, before, after } }: MastermindChoice): number {
  return number === 1 ? 0.2 : 1 + Math.log(before / after);
}

// Every sentence that this engine says. A page may import it, so it loads no strategy.
import { grouped, listed, plural } from "#rules/text.ts";
import type { Chart, ChoiceWords, Findings, ReviewWording, ReviewWords } from "../findings.ts";
import { takeawayOf } from "../wording.ts";
import type { ChoiceFacts, GameFacts, MastermindChoice, MastermindHint } from "./facts.ts";
import type { Narrowing, Oversight, PuzzleFacts } from "./facts.ts";

type Found = Findings<GameFacts, MastermindChoice>;

const CODES_SPOKEN = 8;

export const HABITS: Readonly<Record<Oversight, string>> = {
  repeat: "You often try a guess twice. It can only earn the same clue.",
  contradiction:
    "You often guess what a clue has ruled out. Test a guess against every line first.",
  "narrow-opening": "You often open with one or two colours. Three or four tell you more.",
};

/** "1 code", "1,296 codes". */
function countCodes(count: number): string {
  return `${grouped(count)} ${count === 1 ? "code" : "codes"}`;
}

function countGuesses(count: number): string {
  return plural(count, "guess", "guesses");
}

/** "0.4 guesses". */
function roughGuesses(value: number): string {
  return value < 0.05 ? "next to nothing" : countGuesses(Number(value.toFixed(1)));
}

function nameClues(numbers: readonly number[]): string {
  return `the ${numbers.length === 1 ? "clue to guess" : "clues to guesses"} ${listed(numbers)}`;
}

export function hintText(facts: Omit<MastermindHint, "text">): string {
  const { count, codes, guess, isProbe, estimate, conflict } = facts;
  if (count === 0) {
    const fault = conflict.length === 1 ? "can't be right" : "contradict each other";
    return `No code fits: ${nameClues(conflict)} ${fault}.`;
  }
  if (guess === null) {
    return `Any of the ${countCodes(count)} will do. One chosen at random, repeats and all, is the hardest to anticipate.`;
  }
  const which = count <= CODES_SPOKEN ? `: ${listed(codes)}` : "";
  const left = `${countCodes(count)} ${count === 1 ? "is" : "are"} still possible${which}.`;
  const probe = isProbe ? ", which can't be the secret but sorts the rest well" : "";
  const suggestion = `${estimate ? "A good guess, by estimate," : "A best guess"} is ${guess}${probe}.`;
  return count === 1 ? left : `${left} ${suggestion}`;
}

function roundsIn(course: readonly Narrowing[]): number {
  return new Set(course.map(({ round }) => round)).size;
}

/** With any that were given, in a round that was tried again from its middle. */
function guessesIn(course: readonly Narrowing[]): number {
  return course.length + (course[0]?.number ?? 1) - 1;
}

export function isRightFirstTime({ number, isSolution }: Narrowing): boolean {
  return number === 1 && isSolution;
}

function resultOf(who: string, course: readonly Narrowing[]): string {
  const last = course.at(-1);
  if (!last) return `${who} made no guess.`;
  const guesses = countGuesses(guessesIn(course));
  if (roundsIn(course) > 1) {
    const solved = course.filter(({ isSolution }) => isSolution).length;
    return `${who} broke ${solved} of ${roundsIn(course)} codes in ${guesses}.`;
  }
  return last.isSolution
    ? `${who} broke the code in ${guesses}.`
    : `${who} did not break the code: ${guesses} left ${countCodes(last.after)} possible.`;
}

function chartOf({ course, options: { colours, length } }: GameFacts): Chart {
  const size = colours ** length;
  const points = course.flatMap(({ round, number, before, after }, at) => {
    const prefix = roundsIn(course) > 1 ? `${round}: ` : "";
    const point = { label: `${prefix}${number}`, value: after };
    return round !== course[at - 1]?.round
      ? [{ label: `${prefix}Start`, value: before }, point]
      : [point];
  });
  if (points.length === 0) points.push({ label: "Start", value: size });
  return {
    title: "Codes still possible after each guess",
    xLabel: roundsIn(course) > 1 ? "Round and guess" : "Guess",
    yLabel: "Codes",
    labels: points.map(({ label }) => label),
    series: [{ name: "Codes left", values: points.map(({ value }) => value) }],
    scale: "log",
  };
}

function takeawayIn(found: Found): string {
  const { course, givenAway } = found.facts;
  if (course.length === 1 && course.every(isRightFirstTime))
    return "Right first time: that was pure luck.";
  const ruledOut = found.choices.filter((it) => it.oversight && it.facts.ignored).length;
  const cost =
    givenAway > 0 ? `your choices cost ${roughGuesses(givenAway)}` : "every guess was best";
  const lesson =
    ruledOut > 0 ? `${countGuesses(ruledOut)} went against what you already knew` : cost;
  return takeawayOf(found, "clues", lesson);
}

function whole(found: Found): ReviewWords {
  const { facts, choices, estimate } = found;
  const { course, givenAway, par } = facts;
  if (facts.isSetter) {
    return {
      takeaway: "You only set the code, so there is no play of yours to judge.",
      summary: `You had no code to break. ${resultOf("Your opponent", course)}`,
      figures: [{ label: "Your opponent's guesses", value: String(course.length) }],
      chart: chartOf(facts),
    };
  }
  const contradictions = choices.filter((it) => it.facts.ignored).length;
  const fit =
    contradictions > 0
      ? `${countGuesses(contradictions)} contradicted an earlier clue.`
      : "Every guess fitted the clues.";
  return {
    takeaway: takeawayIn(found),
    summary: [resultOf("You", course), ...(course.length > 1 ? [fit] : [])].join(" "),
    figures: [
      { label: "Guesses", value: String(guessesIn(course)) },
      ...(par && course.length > 0
        ? [{ label: "Perfect play averages", value: (par * roundsIn(course)).toFixed(1) }]
        : []),
      { label: `Guesses given away${estimate ? " (estimate)" : ""}`, value: givenAway.toFixed(1) },
      { label: "Guesses that contradicted a clue", value: String(contradictions) },
    ],
    chart: chartOf(facts),
  };
}

function codesLeft({ before, after, left, isSolution }: ChoiceFacts): string {
  if (isSolution) return `Right, with ${countCodes(before)} possible.`;
  return `Left ${grouped(after)} of ${countCodes(before)}${left.length > 0 ? `: ${listed(left)}` : ""}.`;
}

function praise({ before, after, number, isSolution }: ChoiceFacts): string {
  if (isSolution)
    return before === 1
      ? "One code fitted every clue, and you found it."
      : "It fitted every clue, and it was right.";
  return `No ${number === 1 ? "opening" : "guess"} could promise more. It ruled out ${countCodes(before - after)}.`;
}

function choice(made: MastermindChoice, found: Found): ChoiceWords {
  const { index, cost, oversight, facts } = made;
  const { round, number, contradicts } = facts;
  const contradiction = `It contradicted ${nameClues(contradicts)}, so it could not be right.`;
  const why = oversight
    ? {
        repeat: "You had already tried it, so it could tell you nothing new.",
        contradiction,
        "narrow-opening": "An opening with more colours tells you more.",
      }[oversight]
    : index === found.bestMoment && praise(facts);
  const hasRounds = found.facts.options.rounds > 1;
  const excuse = cost === 0 ? " It was still a best way to tell the rest apart." : "";
  return {
    title: hasRounds ? `Round ${round}, guess ${number}` : `Guess ${number}`,
    ...(hasRounds && { stage: `Round ${round}` }),
    played: facts.guess.code,
    best: facts.best,
    verdict: cost > 0 ? `Cost ${roughGuesses(cost)}` : "A best guess",
    ...(why && { why }),
    notes: [codesLeft(facts), ...(facts.ignored && !oversight ? [contradiction + excuse] : [])],
  };
}

export const REVIEW_WORDING: ReviewWording<GameFacts, MastermindChoice> = { whole, choice };

export const PUZZLE_WORDING = {
  task: ({ answers }: PuzzleFacts): string =>
    answers.length === 1
      ? "Only one code fits every clue. Find it."
      : `Only ${answers.length} codes fit every clue. Find one.`,
  reason: ({ answers, counts: [all = 0, ...left] }: PuzzleFacts): string =>
    `${listed(answers, "or")}. Line by line, the clues cut ${countCodes(all)} to ${listed(left.map(grouped), "and then")}: any other code would have earned a different clue.`,
  fault: (broken: readonly number[]): string => `That goes against ${nameClues(broken)}.`,
};

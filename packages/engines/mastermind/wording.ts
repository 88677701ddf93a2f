// Chooses every sentence that this engine says. A page may import it, so it loads no strategy.
import { grouped, listed } from "#rules/text.ts";
import * as game from "#text/mastermind";
import * as t from "#text/mastermind-coach";
import { fixed, rounded } from "../figures.ts";
import type { Chart, ChoiceWords, Findings, ReviewWording, ReviewWords } from "../findings.ts";
import { takeawayOf } from "../wording.ts";
import type { ChoiceFacts, GameFacts, MastermindChoice, MastermindHint } from "./facts.ts";
import type { Narrowing, Oversight, PuzzleFacts } from "./facts.ts";

type Found = Findings<GameFacts, MastermindChoice>;

const CODES_SPOKEN = 8;

export const HABITS: Readonly<Record<Oversight, () => string>> = {
  repeat: t.habitRepeat,
  contradiction: t.habitContradiction,
  "narrow-opening": t.habitNarrowOpening,
};

/** The values by which a sentence names some guesses' clues. */
function cluesTo(numbers: readonly number[]): { count: number; numbers: string } {
  return { count: numbers.length, numbers: listed(numbers) };
}

export function hintText(facts: Omit<MastermindHint, "text">): string {
  const { count, codes, guess, isProbe, estimate, conflict } = facts;
  if (count === 0) return t.noCodeFits(cluesTo(conflict));
  if (guess === null) return t.anyCode({ count });
  const left =
    count <= CODES_SPOKEN
      ? t.fewPossible({ count, codes: listed(codes) })
      : t.manyPossible({ count });
  const suggest = isProbe ? t.probe : t.suggestion;
  return count === 1 ? left : `${left} ${suggest({ code: guess, estimate })}`;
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

function resultOf({ course, isSetter }: GameFacts): string {
  const isYou = !isSetter;
  const last = course.at(-1);
  if (!last) return t.madeNoGuess({ isYou });
  const [count, rounds] = [guessesIn(course), roundsIn(course)];
  if (rounds > 1) {
    const solved = course.filter(({ isSolution }) => isSolution).length;
    return t.brokeCodes({ isYou, solved, rounds, count });
  }
  return last.isSolution
    ? t.brokeCode({ isYou, count })
    : t.didNotBreak({ isYou, count, left: last.after });
}

function chartOf({ course, options: { colours, length } }: GameFacts): Chart {
  const hasRounds = roundsIn(course) > 1;
  const points = course.flatMap(({ round, number, before, after }, at) => {
    const labelOf = (point: string): string =>
      hasRounds ? t.chartPointInRound({ round, point }) : point;
    const point = { label: labelOf(String(number)), value: after };
    return round !== course[at - 1]?.round
      ? [{ label: labelOf(t.chartStart()), value: before }, point]
      : [point];
  });
  if (points.length === 0) points.push({ label: t.chartStart(), value: colours ** length });
  return {
    title: t.chartTitle(),
    xLabel: t.chartAcross({ hasRounds }),
    yLabel: t.chartUp(),
    labels: points.map(({ label }) => label),
    series: [{ name: t.chartSeries(), values: points.map(({ value }) => value) }],
    scale: "log",
  };
}

function lessonIn({ choices, facts: { givenAway } }: Found): string {
  const count = choices.filter((it) => it.oversight && it.facts.ignored).length;
  if (count > 0) return t.lessonRuledOut({ count });
  return givenAway > 0 ? t.lessonCost({ cost: rounded(givenAway, 1) }) : t.lessonAllBest();
}

function whole(found: Found): ReviewWords {
  const { facts, choices, estimate } = found;
  const { course, givenAway, par } = facts;
  if (facts.isSetter) {
    return {
      takeaway: t.onlySet(),
      summary: `${t.nothingToBreak()} ${resultOf(facts)}`,
      figures: [{ label: t.opponentGuesses(), value: String(course.length) }],
      chart: chartOf(facts),
    };
  }
  const contradictions = choices.filter((it) => it.facts.ignored).length;
  const fit = course.length > 1 ? [t.fit({ count: contradictions })] : [];
  const isFluke = course.length === 1 && course.every(isRightFirstTime);
  return {
    takeaway: isFluke ? t.rightFirstTime() : takeawayOf(found, lessonIn(found), "clues"),
    summary: [resultOf(facts), ...fit].join(" "),
    figures: [
      { label: game.guessesHeading(), value: String(guessesIn(course)) },
      ...(par && course.length > 0
        ? [{ label: t.perfectAverage(), value: fixed(par * roundsIn(course), 1) }]
        : []),
      { label: t.givenAway({ estimate }), value: fixed(givenAway, 1) },
      { label: t.contradictions(), value: String(contradictions) },
    ],
    chart: chartOf(facts),
  };
}

function codesLeft({ before, after, left, isSolution }: ChoiceFacts): string {
  if (isSolution) return t.wasRight({ before });
  return left.length > 0
    ? t.leftFew({ after, before, codes: listed(left) })
    : t.leftMany({ after, before });
}

function praise({ before, after, number, isSolution }: ChoiceFacts): string {
  if (isSolution) return before === 1 ? t.foundOnlyCode() : t.fittedAndRight();
  return t.promisedMost({ isOpening: number === 1, count: before - after });
}

function choice(made: MastermindChoice, found: Found): ChoiceWords {
  const { index, cost, oversight, facts } = made;
  const { round, number, contradicts } = facts;
  const contradiction = (): string => t.contradicted(cluesTo(contradicts));
  const why = oversight
    ? { repeat: t.repeated, contradiction, "narrow-opening": t.narrowOpening }[oversight]()
    : index === found.bestMoment && praise(facts);
  const hasRounds = found.facts.options.rounds > 1;
  const notes = [codesLeft(facts)];
  if (facts.ignored && !oversight)
    notes.push(cost === 0 ? `${contradiction()} ${t.stillBest()}` : contradiction());
  return {
    title: hasRounds ? t.roundAndGuess({ round, number }) : game.guessNumber({ number }),
    ...(hasRounds && { stage: t.round({ round }) }),
    played: facts.guess.code,
    best: facts.best,
    verdict: cost > 0 ? t.cost({ cost: rounded(cost, 1) }) : t.bestGuess(),
    ...(why && { why }),
    notes,
  };
}

export const REVIEW_WORDING: ReviewWording<GameFacts, MastermindChoice> = { whole, choice };

export const PUZZLE_WORDING = {
  task: ({ answers }: PuzzleFacts): string => t.puzzleTask({ count: answers.length }),
  reason: ({ answers, counts: [all = 0, ...left] }: PuzzleFacts): string =>
    t.puzzleReason({
      answers: listed(answers, "or"),
      all,
      lines: left.length,
      earlier: left
        .slice(0, -1)
        .map((count) => grouped(count))
        .join(", "),
      last: answers.length,
    }),
  fault: (broken: readonly number[]): string => t.puzzleFault(cluesTo(broken)),
};

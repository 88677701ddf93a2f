// The sentences of a hint and a review.
import { LETTER_VALUES, LONG_WORD, type ScoredWord } from "#rules/adagrams/letters.ts";
import { sum } from "#rules/lists.ts";
import { listed, plural } from "#rules/text.ts";
import type { Chart, ChoiceWords, ReviewWording } from "../findings.ts";
import { takeawayOf } from "../wording.ts";
import type { GameFacts, HintFacts, Oversight } from "./facts.ts";
import type { PuzzleFacts, RoundChoice, RoundFacts, WordClue } from "./facts.ts";
import { highTileIn } from "./oversights.ts";
import { curiosityText, show, spellingsOf } from "./par-wording.ts";
import { overPar, pointsOf } from "./par.ts";

const WORDS_LISTED = 8;

export const HABITS: Readonly<Record<Oversight, string>> = {
  extension: "You often stop short of a longer form of your own word. Try S, ED, ER and ING on it.",
  "long-word": `You often miss the long word. ${LONG_WORD.from} letters earn ${LONG_WORD.bonus} more, so hunt for those first.`,
  "high-tile": "You often leave your best tile unused. Build a word around it.",
};

export function hintText({ target, common, best, reachedPar, soFar }: HintFacts): string {
  if (!best) return "This hand spells no word in the dictionary.";
  if (!target) {
    const feat = soFar > pointsOf(common) ? "beaten" : "reached";
    if (soFar >= best.score)
      return `You have ${feat} par, and there is nothing better to hunt for.`;
    if (soFar === 0) return "This hand spells only obscure words.";
    return `You have ${feat} par. Only obscure words score more.`;
  }
  if (common && !reachedPar) return `Par, the best common word, ${describe(target)}.`;
  const standing = common ? "You have reached par." : "This hand spells no common word.";
  return `${standing} A rarer word ${describe(target)}.`;
}

/** What a hint only points to. */
export function answerText({ par }: RoundFacts): string {
  return par ? `Par, the best common word, is ${show(par)}.` : "This hand spells no common word.";
}

function describe({ length, firstLetter, score }: WordClue): string {
  return `has ${plural(length, "letter")}, starts with ${firstLetter} and scores ${score}`;
}

export const REVIEW_WORDING: ReviewWording<GameFacts, RoundChoice> = {
  whole(findings) {
    const { points, par, share } = findings.facts;
    const rounds = findings.choices.map(({ facts }) => facts);
    const judged = rounds.filter(({ isJudged }) => isJudged);
    const reached = judged.filter((round) => overPar(round) >= 0).length;
    const short = sum(findings.choices.map(({ cost }) => cost));
    const made = `Your best words made ${plural(points, "point")} against a par of ${par}: ${share}%.`;
    return {
      takeaway: takeawayOf(
        findings,
        "hands",
        short > 0
          ? `you fell ${plural(short, "point")} short of par`
          : "you reached par in every round",
      ),
      summary:
        judged.length > 0 ? [made, ...highlights(judged)].join(" ") : "No hand was played out.",
      figures:
        judged.length === 0
          ? []
          : [
              { label: "Your best words", value: String(points) },
              { label: "Par", value: String(par) },
              { label: "Share of par", value: `${share}%` },
              { label: "Par reached", value: `${reached} of ${judged.length}` },
              {
                label: "With rarer words",
                value: String(sum(judged.map(({ best }) => pointsOf(best)))),
              },
            ],
      chart: chartOf(rounds),
      words: rounds.flatMap((round) => spellingsOf(round.played, round.par)),
    };
  },

  choice({ index, cost, oversight, facts }, { bestMoment }): ChoiceWords {
    const why = oversight
      ? missIn(oversight, facts)
      : index === bestMoment && "No word of yours did better against par.";
    return {
      title: `Round ${facts.round}`,
      scene: `The hand was ${facts.hand.join("")}.`,
      played: show(facts.played),
      best: show(cost > 0 ? facts.par : facts.played),
      verdict: verdictOn(facts),
      ...(why && { why }),
      notes: notesOn(facts),
      words: spellingsOf(
        facts.played,
        facts.par,
        facts.curiosity,
        ...facts.missed.slice(0, WORDS_LISTED),
      ),
    };
  },
};

function missIn(oversight: Oversight, round: RoundFacts): string {
  const tile = highTileIn(round) ?? "";
  return {
    extension: "Your word had a longer one around it.",
    "long-word": `The hand held a word of ${LONG_WORD.from} letters or more, which earns ${LONG_WORD.bonus} extra.`,
    "high-tile": `Your word left out the ${tile}, which is worth ${LETTER_VALUES[tile]}.`,
  }[oversight];
}

function nextBestText([first, ...others]: readonly ScoredWord[]): string[] {
  if (!first) return [];
  return others.length === 0
    ? [`The next best common word is ${show(first)}.`]
    : [`The next best common words, such as ${first.word}, score ${first.score}.`];
}

export const PUZZLE_WORDING = {
  task({ par, equals }: PuzzleFacts): string {
    const length = plural(par.word.length, "letter");
    return equals.length === 0
      ? `Find the best common word. It has ${length}, and scores ${par.score}.`
      : `Find a best common word. There are ${equals.length + 1} that score ${par.score}, and one has ${length}.`;
  },
  reason({ par, equals, runnersUp }: PuzzleFacts): string {
    const merit =
      par.word.length >= LONG_WORD.from
        ? `earns ${LONG_WORD.bonus} for its length`
        : "makes the most of the tiles";
    const ties = `${listed(spellingsOf(...equals))} ${equals.length === 1 ? "scores" : "score"} as much.`;
    return [
      `${show(par)} ${merit}.`,
      ...(equals.length > 0 ? [ties] : []),
      ...nextBestText(runnersUp),
    ].join(" ");
  },
  fault: ({ word, score }: ScoredWord, par: number): string =>
    `${word} scores ${score}. Look for ${par - score} more.`,
};

function highlights(rounds: readonly RoundFacts[]): string[] {
  const [worst] = rounds.toSorted((a, b) => overPar(a) - overPar(b));
  const [finest] = rounds.toSorted((a, b) => overPar(b) - overPar(a));
  const said = [
    ...(worst && overPar(worst) < 0
      ? [`The biggest miss was ${show(worst.par)} in round ${worst.round}.`]
      : []),
    ...(finest && overPar(finest) > 0
      ? [`${show(finest.played)} beat par in round ${finest.round}: a rare find.`]
      : []),
    // Such a game has no best moment, so this is what there is to be glad of.
    ...(finest?.played && finest !== worst && overPar(finest) < 0
      ? [`You came nearest with ${show(finest.played)} in round ${finest.round}.`]
      : []),
  ];
  return said.length > 0 ? said : ["You reached par in every round."];
}

function verdictOn(round: RoundFacts): string {
  if (!round.isJudged)
    return round.played ? "Cut short, so not judged" : "Not played, so not judged";
  const margin = overPar(round);
  if (margin === 0) return "Par: no common word scores more";
  const points = plural(Math.abs(margin), "point");
  return margin > 0 ? `Beat par by ${points}` : `${points} short of par`;
}

function notesOn(round: RoundFacts): string[] {
  const { played, par, curiosity, missed, words, isJudged } = round;
  const more = missed.length > WORDS_LISTED ? ` and ${missed.length - WORDS_LISTED} more` : "";
  return [
    missed.length > 0 &&
      `Common words ${isJudged ? "missed" : "still to find"}: ${missed.slice(0, WORDS_LISTED).map(show).join(", ")}${more}.`,
    par && overPar(round) > 0 && `Par was ${show(par)}.`,
    curiosity && curiosity.score > pointsOf(played) && curiosityText(curiosity),
    `The hand spells ${plural(words, "word")}.`,
  ].filter((note) => typeof note === "string");
}

function chartOf(rounds: readonly RoundFacts[]): Chart {
  return {
    title: "Your best word in each round, beside par",
    xLabel: "Round",
    yLabel: "Points",
    labels: rounds.map(({ round }) => String(round)),
    series: [
      { name: "Your word", values: rounds.map(({ played }) => pointsOf(played)) },
      { name: "Par", values: rounds.map(({ par }) => pointsOf(par)) },
      { name: "With rarer words", values: rounds.map(({ best }) => pointsOf(best)) },
    ],
  };
}

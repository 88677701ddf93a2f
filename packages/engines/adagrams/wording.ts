// The sentences of a hint and a review.
import { LONG_WORD, tileValue, type ScoredWord } from "#rules/adagrams/letters.ts";
import { sum } from "#rules/lists.ts";
import { grouped, listed } from "#rules/text.ts";
import * as t from "#text/adagrams-coach";
import { noCommonWord } from "#text/adagrams-rounds";
import type { Chart, ChoiceWords, ReviewWording } from "../findings.ts";
import { takeawayOf } from "../wording.ts";
import type { GameFacts, HintFacts, Oversight } from "./facts.ts";
import type { PuzzleFacts, RoundChoice, RoundFacts } from "./facts.ts";
import { highTileIn } from "./oversights.ts";
import { curiosityText, show, spellingsOf, wordsToDefine } from "./par-wording.ts";
import { overPar, pointsOf } from "./par.ts";

const WORDS_LISTED = 8;

export const HABITS: Readonly<Record<Oversight, () => string>> = {
  extension: t.habitExtension,
  "long-word": () => t.habitLongWord(LONG_WORD),
  "high-tile": t.habitHighTile,
};

export function hintText({ target, common, best, reachedPar, soFar }: HintFacts): string {
  if (!best) return t.hintNoWord();
  if (!target) {
    const isBeaten = soFar > pointsOf(common);
    if (soFar >= best.score) return t.hintNothingBetter({ isBeaten });
    return soFar === 0 ? t.hintOnlyObscure() : t.hintObscureScoreMore({ isBeaten });
  }
  if (common && !reachedPar) return t.hintPar(target);
  return `${common ? t.hintReached() : noCommonWord()} ${t.hintRarer(target)}`;
}

/** What a hint only points to. */
export function answerText({ par }: RoundFacts): string {
  return par ? t.parIs({ par: show(par) }) : noCommonWord();
}

export const REVIEW_WORDING: ReviewWording<GameFacts, RoundChoice> = {
  whole(findings) {
    const { points, par } = findings.facts;
    const share = findings.facts.share / 100;
    const rounds = findings.choices.map(({ facts }) => facts);
    const judged = rounds.filter(({ isJudged }) => isJudged);
    const reached = judged.filter((round) => overPar(round) >= 0).length;
    const short = sum(findings.choices.map(({ cost }) => cost));
    const lesson = short > 0 ? t.fellShort({ points: short }) : t.parEveryRound();
    return {
      takeaway: takeawayOf(findings, lesson, "hands"),
      summary:
        judged.length > 0
          ? [t.made({ points, par, share }), ...highlights(judged)].join(" ")
          : t.noHandPlayed(),
      figures:
        judged.length === 0
          ? []
          : [
              { label: t.yourBestWords(), value: grouped(points) },
              { label: t.par(), value: grouped(par) },
              { label: t.shareOfPar(), value: grouped(share, { style: "percent" }) },
              { label: t.parReached(), value: t.reachedOf({ reached, rounds: judged.length }) },
              {
                label: t.withRarerWords(),
                value: grouped(sum(judged.map(({ best }) => pointsOf(best)))),
              },
            ],
      chart: chartOf(rounds),
      words: rounds.flatMap((round) => wordsToDefine(round.language, round.played, round.par)),
    };
  },

  choice({ index, cost, oversight, facts }, { bestMoment }): ChoiceWords {
    const why = oversight ? missIn(oversight, facts) : index === bestMoment && t.bestMoment();
    return {
      title: t.roundTitle({ round: facts.round }),
      scene: t.scene({ hand: facts.hand.join("") }),
      played: show(facts.played),
      best: show(cost > 0 ? facts.par : facts.played),
      verdict: verdictOn(facts),
      ...(why && { why }),
      notes: notesOn(facts),
      words: wordsToDefine(
        facts.language,
        facts.played,
        facts.par,
        facts.curiosity,
        ...facts.missed.slice(0, WORDS_LISTED),
      ),
    };
  },
};

function missIn(oversight: Oversight, round: RoundFacts): string {
  if (oversight === "extension") return t.missedExtension();
  if (oversight === "long-word") return t.missedLongWord(LONG_WORD);
  const tile = highTileIn(round) ?? "";
  return t.missedHighTile({ tile, value: tileValue(tile, round.language) });
}

function nextBestText([first, ...others]: readonly ScoredWord[]): string[] {
  if (!first) return [];
  return [others.length === 0 ? t.nextBestWord({ word: show(first) }) : t.nextBestWords(first)];
}

export const PUZZLE_WORDING = {
  task({ par: { word, score }, equals }: PuzzleFacts): string {
    return equals.length === 0
      ? t.taskOne({ length: word.length, score })
      : t.taskSeveral({ count: equals.length + 1, length: word.length, score });
  },
  reason({ par, equals, runnersUp }: PuzzleFacts): string {
    const merit =
      par.word.length >= LONG_WORD.from
        ? t.earnsBonus({ par: show(par), bonus: LONG_WORD.bonus })
        : t.makesTheMost({ par: show(par) });
    const ties = t.scoreAsMuch({ words: listed(spellingsOf(...equals)), count: equals.length });
    return [merit, ...(equals.length > 0 ? [ties] : []), ...nextBestText(runnersUp)].join(" ");
  },
  fault: ({ word, score }: ScoredWord, par: number): string =>
    t.lookForMore({ word, score, more: par - score }),
};

function highlights(rounds: readonly RoundFacts[]): string[] {
  const [worst] = rounds.toSorted((a, b) => overPar(a) - overPar(b));
  const [finest] = rounds.toSorted((a, b) => overPar(b) - overPar(a));
  const said = [
    ...(worst && overPar(worst) < 0
      ? [t.biggestMiss({ word: show(worst.par), round: worst.round })]
      : []),
    ...(finest && overPar(finest) > 0
      ? [t.rareFind({ word: show(finest.played), round: finest.round })]
      : []),
    // Such a game has no best moment, so this is what there is to be glad of.
    ...(finest?.played && finest !== worst && overPar(finest) < 0
      ? [t.cameNearest({ word: show(finest.played), round: finest.round })]
      : []),
  ];
  return said.length > 0 ? said : [t.parEveryRound()];
}

function verdictOn(round: RoundFacts): string {
  if (!round.isJudged) return round.played ? t.cutShort() : t.notPlayed();
  const margin = overPar(round);
  if (margin === 0) return t.atPar();
  return margin > 0 ? t.abovePar({ points: margin }) : t.belowPar({ points: -margin });
}

function notesOn(round: RoundFacts): string[] {
  const { played, par, curiosity, missed, words, isJudged } = round;
  const named = missed.slice(0, WORDS_LISTED).map(show);
  return [
    missed.length > 0 &&
      t.wordsMissed({ isJudged, words: named.join(", "), more: missed.length - named.length }),
    par && overPar(round) > 0 && t.parWas({ par: show(par) }),
    curiosity && curiosity.score > pointsOf(played) && curiosityText(curiosity),
    t.handSpells({ count: words }),
  ].filter((note) => typeof note === "string");
}

function chartOf(rounds: readonly RoundFacts[]): Chart {
  return {
    title: t.chartTitle(),
    xLabel: t.chartRound(),
    yLabel: t.chartPoints(),
    labels: rounds.map(({ round }) => String(round)),
    series: [
      { name: t.yourWord(), values: rounds.map(({ played }) => pointsOf(played)) },
      { name: t.par(), values: rounds.map(({ par }) => pointsOf(par)) },
      { name: t.withRarerWords(), values: rounds.map(({ best }) => pointsOf(best)) },
    ],
  };
}

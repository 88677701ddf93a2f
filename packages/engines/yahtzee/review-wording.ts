import { capitalised } from "#rules/text.ts";
import * as t from "#text/yahtzee-review";
import { percentsApart, signed } from "../figures.ts";
import type { ChoiceWords, Findings, ReviewWording, ReviewWords } from "../findings.ts";
import { takeawayOf } from "../wording.ts";
import { contestWords, lastFigures } from "./contest-wording.ts";
import type { ChoiceFacts, GameFacts, Oversight, YahtzeeChoice } from "./facts.ts";
import { decoyText, nameAct, points } from "./wording.ts";

type Found = Findings<GameFacts, YahtzeeChoice>;

/** A smaller loss of chance says less than the points do. */
const SLIVER = 0.001;

/** What there was to see. */
const OVERSIGHTS: Readonly<Record<Oversight, () => string>> = {
  "ignored-score": t.ignoredScore,
  "unused-throws": t.unusedThrows,
  "passed-up": t.passedUp,
  "broke-straight": t.brokeStraight,
  "broke-set": t.brokeSet,
  "filled-face": t.filledFace,
  "upper-bonus": t.upperBonus,
  "early-chance": t.earlyChance,
  "needless-zero": t.needlessZero,
  "fewer-points": t.fewerPoints,
};

function luckText(luck: number): string {
  if (luck === 0) return t.evenLuck();
  return (luck > 0 ? t.diceGave : t.diceTook)({ points: points(Math.abs(luck)) });
}

function whole(found: Found): ReviewWords {
  const { facts, choices } = found;
  if (facts.contest) return contestWords(found, facts.contest);
  const start = Math.round(facts.start);
  const givenAway = Math.round(facts.givenAway);
  const unplayed = Math.round(facts.unplayed);
  // Luck takes up the rounding, so that the figures add up as they are printed.
  const luck = facts.total - start + givenAway + unplayed;
  const lesson =
    facts.givenAway > 0 ? t.choicesCost({ points: points(facts.givenAway) }) : t.allBest();
  const story =
    choices.length > 0
      ? [luckText(luck), lesson, ...(unplayed > 0 ? [t.unplayed({ count: unplayed })] : [])]
      : [t.noChoice()];
  return {
    takeaway: takeawayOf(found, lesson, "dice"),
    summary: [t.scoredAlone({ total: facts.total, average: start }), ...story].join(" "),
    figures: [
      { label: t.perfectLabel(), value: String(start) },
      { label: t.luckLabel(), value: signed(luck) },
      { label: t.givenAwayLabel(), value: String(givenAway) },
      ...(unplayed > 0 ? [{ label: t.unplayedLabel(), value: String(unplayed) }] : []),
      ...lastFigures(found),
    ],
    chart: {
      title: t.totalChart(),
      xLabel: t.turnAxis(),
      yLabel: t.totalAxis(),
      labels: facts.course.map(({ turn }) => (turn === 0 ? t.start() : String(turn))),
      series: [
        { name: t.asPlayed(), values: facts.course.map((it) => Math.round(it.asPlayed)) },
        { name: t.luckAlone(), values: facts.course.map((it) => Math.round(it.luckAlone)) },
      ],
    },
  };
}

function praise({ played, temptation, decoy }: ChoiceFacts): string {
  if (decoy) return `${t.playedToWin()} ${decoyText(decoy)}`;
  if (temptation) return t.lookedAhead({ choice: nameAct(temptation) });
  return "faces" in played ? t.bestKeep() : t.bestBox();
}

function lesson(oversight: Oversight, { facts, estimate }: YahtzeeChoice): string {
  const { chances, goal, loss } = facts;
  const overlooked = OVERSIGHTS[oversight]();
  if (!chances || loss.chance < SLIVER) return overlooked;
  const need = goal ? `${t.needed(goal)} ` : "";
  if (estimate) return need + overlooked;
  if (chances.played === 0) return need + t.lastChance();
  return need + (chances.best === 1 ? t.riskedWin() : overlooked);
}

function verdictOn({ loss, chances }: ChoiceFacts): string {
  if (loss.weight === 0) return t.bestChoice();
  if (!chances || (loss.chance < SLIVER && loss.points > 0)) {
    return t.cost({ points: points(loss.points) });
  }
  const [played, best] = percentsApart(chances.played, chances.best);
  // In English it opens with the figure, which may be "under 1%".
  return capitalised(t.lesserChance({ played, best }));
}

function choice(made: YahtzeeChoice, { bestMoment }: Found): ChoiceWords {
  const { index, oversight, facts } = made;
  const why = oversight ? lesson(oversight, made) : index === bestMoment && praise(facts);
  return {
    title: t.turnAndThrow(facts),
    stage: t.turn(facts),
    scene: t.diceShowed({ dice: facts.dice.join(", ") }),
    played: nameAct(facts.played),
    best: nameAct(facts.best),
    verdict: verdictOn(facts),
    ...(why && { why }),
  };
}

export const REVIEW_WORDING: ReviewWording<GameFacts, YahtzeeChoice> = { whole, choice };

// The review as a whole, for a game with a rival.
import { sum, type Seat } from "#rules";
import { grouped } from "#rules/text.ts";
import * as t from "#text/yahtzee-review";
import { percent, percentsApart, signed } from "../figures.ts";
import type { Chart, Findings, ReviewWords } from "../findings.ts";
import { takeawayOf } from "../wording.ts";
import type { ContestFacts, GameFacts, Swing, YahtzeeChoice } from "./facts.ts";
import { nameAct, points } from "./wording.ts";

/** A smaller loss of chance is not worth a sentence. */
const WORTH_TELLING = 0.005;

/** A smaller step can't be said to have decided anything. */
const DECISIVE = 0.2;

/** A review knows no names, so it speaks of a seat as the reader's, their rival's, or by number. */
function whoIs({ seat, seatCount }: ContestFacts, other: Seat): { who: string; place: number } {
  const who = other === seat ? "you" : seatCount === 2 ? "rival" : "other";
  return { who, place: other + 1 };
}

function change(from: number, to: number): { before: string; after: string } {
  const [before, after] = percentsApart(from, to);
  return { before, after };
}

function costliestAmong(choices: readonly YahtzeeChoice[]): YahtzeeChoice | undefined {
  return choices.toSorted((a, b) => b.cost - a.cost)[0];
}

function lessonIn(choices: readonly YahtzeeChoice[]): string {
  const { loss, chances } = costliestAmong(choices)?.facts ?? {};
  if (!loss?.weight) return t.allBest();
  return chances && loss.chance >= WORTH_TELLING
    ? t.costliest(change(chances.best, chances.played))
    : t.harmlessCost({ points: points(sum(choices.map(({ facts }) => facts.loss.points))) });
}

function resultIn(contest: ContestFacts, total: number): string {
  const { rivalTotal, hasLeft, seatCount, start, swings } = contest;
  if (rivalTotal === null) {
    const chance = percent(swings.at(-1)?.after ?? start);
    return (hasLeft ? t.stopped : t.endedEarly)({ total, chance });
  }
  if (seatCount > 1) {
    if (total === rivalTotal) return t.tied({ total });
    return t.scoredAgainst({ total, rivalTotal, rivals: seatCount - 1 });
  }
  if (total === rivalTotal) return t.matched({ target: rivalTotal });
  const margin = Math.abs(total - rivalTotal);
  return (total > rivalTotal ? t.beat : t.fellShort)({ target: rivalTotal, margin });
}

function turningPoint({ turn, before, after }: Swing): string {
  const isDecisive = Math.abs(after - before) >= DECISIVE || after === 0 || after === 1;
  return isDecisive ? t.decided({ turn }) : t.didMost({ turn });
}

/** A choice is blamed if it made up half of its turn's fall, and otherwise the dice are. */
function causeOf(contest: ContestFacts, swing: Swing, choices: readonly YahtzeeChoice[]): string {
  const { seat, turn, scored, earnedUpperBonus, before, after } = swing;
  const own = choices.filter(({ facts }) => seat === contest.seat && facts.turn === turn);
  const { loss, chances, played } = costliestAmong(own)?.facts ?? {};
  if (loss && chances && played && after < before && loss.chance >= (before - after) / 2) {
    return t.choiceSwung({ choice: nameAct(played), ...change(chances.best, chances.played) });
  }
  return t.diceSwung({
    ...whoIs(contest, seat),
    ...change(before, after),
    choice: nameAct(scored),
    hasBonus: earnedUpperBonus,
    hasRisen: after > before,
  });
}

function chartOf(contest: ContestFacts): Chart {
  const { start, swings, decidedBy, seatCount } = contest;
  const endsRound = ({ turn }: Swing, at: number): boolean => swings[at + 1]?.turn !== turn;
  const caption = ({ seat, turn }: Swing): string =>
    seatCount > 1 ? t.turnOf({ turn, ...whoIs(contest, seat) }) : String(turn);
  const values = [start, ...swings.map(({ after }) => after)].map((it) => Math.round(100 * it));
  return {
    title: t.chanceChart(),
    xLabel: t.turnAxis(),
    yLabel: t.chanceAxis(),
    labels: [t.start(), ...swings.map((it, at) => (endsRound(it, at) ? String(it.turn) : ""))],
    captions: [t.start(), ...swings.map(caption)],
    series: [{ name: t.yourChance(), values }],
    ticks: [0, 50, 100].map((value) => ({ value, label: percent(value / 100) })),
    unit: t.percentUnit(),
    ...(decidedBy !== null && { mark: { at: decidedBy + 1, label: t.decidingTurn() } }),
  };
}

/** The figures that close every review. */
export function lastFigures({
  facts,
  choices,
}: Findings<GameFacts, YahtzeeChoice>): ReviewWords["figures"] {
  const count = choices.filter(({ cost }) => cost === 0).length;
  return [
    { label: t.totalLabel(), value: grouped(facts.total) },
    { label: t.bestChoicesLabel(), value: t.share({ count, all: choices.length }) },
  ];
}

export function contestWords(
  found: Findings<GameFacts, YahtzeeChoice>,
  contest: ContestFacts,
): ReviewWords {
  const { facts, choices } = found;
  const deciding = contest.swings[contest.decidedBy ?? -1];
  const givenAway = sum(choices.map((choice) => choice.facts.loss.chance));
  const result = resultIn(contest, facts.total);
  const takeaway = takeawayOf(found, lessonIn(choices), "dice");
  // The result of a game alone shows only the total, so it is told here how the score fared.
  const isAgainstScore = contest.seatCount === 1 && contest.rivalTotal !== null;
  return {
    takeaway: isAgainstScore ? `${result} ${takeaway}` : takeaway,
    summary: deciding
      ? `${result} ${turningPoint(deciding)} ${causeOf(contest, deciding, choices)}`
      : result,
    figures: [
      {
        label: t.chanceGivenAwayLabel(),
        value: grouped(givenAway, { style: "percent", minimumFractionDigits: 1 }),
      },
      { label: t.ownLuckLabel(), value: signed(facts.luck) },
      ...lastFigures(found),
    ],
    chart: chartOf(contest),
  };
}

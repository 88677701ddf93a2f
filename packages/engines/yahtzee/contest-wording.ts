// The review as a whole, for a game with a rival.
import { sum, type Seat } from "#rules";
import { percent, percentsApart, signed } from "../figures.ts";
import type { Chart, Findings, ReviewWords } from "../findings.ts";
import { takeawayOf } from "../wording.ts";
import type { ContestFacts, GameFacts, Swing, YahtzeeChoice } from "./facts.ts";
import { nameAct, points } from "./wording.ts";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/** A smaller loss of chance is not worth a sentence. */
const WORTH_TELLING = 0.005;

/** A smaller step can't be said to have decided anything. */
const DECISIVE = 0.2;

function nameSeat({ seat, seatCount }: ContestFacts, other: Seat): string {
  if (other === seat) return "you";
  return seatCount === 2 ? "your rival" : `the ${ORDINALS[other]} player`;
}

function change(before: number, after: number): string {
  return `from ${percentsApart(before, after).join(" to ")}`;
}

function costliestAmong(choices: readonly YahtzeeChoice[]): YahtzeeChoice | undefined {
  return choices.toSorted((a, b) => b.cost - a.cost)[0];
}

function lessonIn(choices: readonly YahtzeeChoice[]): string {
  const { loss, chances } = costliestAmong(choices)?.facts ?? {};
  if (!loss?.weight) return "every choice was best";
  return chances && loss.chance >= WORTH_TELLING
    ? `your costliest choice took your chance of winning ${change(chances.best, chances.played)}`
    : `your choices cost ${points(sum(choices.map(({ facts }) => facts.loss.points)))}, but hardly touched the result`;
}

function resultIn(contest: ContestFacts, total: number): string {
  const { rivalTotal, hasLeft, seatCount, start, swings } = contest;
  if (rivalTotal === null) {
    const chance = percent(swings.at(-1)?.after ?? start);
    return `${hasLeft ? "You stopped at" : "The game ended early, when you had"} ${total}, with ${chance} to win.`;
  }
  if (seatCount > 1) {
    if (total === rivalTotal) return `You tied for the win, on ${total}.`;
    return `You scored ${total}, and your ${seatCount > 2 ? "best " : ""}rival ${rivalTotal}.`;
  }
  if (total === rivalTotal) return `You matched the ${rivalTotal} that was there to beat.`;
  return total > rivalTotal
    ? `You beat ${rivalTotal} by ${total - rivalTotal}.`
    : `You fell ${rivalTotal - total} short of ${rivalTotal}.`;
}

/** A choice is blamed if it made up half of its turn's fall, and otherwise the dice are. */
function decision(contest: ContestFacts, swing: Swing, choices: readonly YahtzeeChoice[]): string {
  const { seat, turn, scored, earnedUpperBonus, before, after } = swing;
  const own = choices.filter(({ facts }) => seat === contest.seat && facts.turn === turn);
  const { loss, chances, played } = costliestAmong(own)?.facts ?? {};
  const opening =
    Math.abs(after - before) >= DECISIVE || after === 0 || after === 1
      ? `Turn ${turn} decided the game`
      : `No one turn decided the game, but turn ${turn} did most`;
  if (loss && chances && played && after < before && loss.chance >= (before - after) / 2) {
    return `${opening}: you chose “${nameAct(played)}”, which took your chance ${change(chances.best, chances.played)}.`;
  }
  const moved = `${after > before ? "rose" : "fell"} ${change(before, after)}`;
  const taken = `${nameAct(scored)}${earnedUpperBonus ? " with the upper bonus" : ""}`;
  return `${opening}: ${nameSeat(contest, seat)} took ${taken}, and your chance ${moved}.`;
}

function chartOf(contest: ContestFacts): Chart {
  const { start, swings, decidedBy, seatCount } = contest;
  const endsRound = ({ turn }: Swing, at: number): boolean => swings[at + 1]?.turn !== turn;
  const caption = ({ seat, turn }: Swing): string =>
    seatCount > 1 ? `${turn}, ${nameSeat(contest, seat)}` : String(turn);
  const values = [start, ...swings.map(({ after }) => after)].map((it) => Math.round(100 * it));
  return {
    title: "Your chance of winning after each turn",
    xLabel: "Turn",
    yLabel: "Chance of winning",
    labels: ["Start", ...swings.map((it, at) => (endsRound(it, at) ? String(it.turn) : ""))],
    captions: ["Start", ...swings.map(caption)],
    series: [{ name: "Your chance", values }],
    ticks: [0, 50, 100].map((value) => ({ value, label: `${value}%` })),
    unit: "%",
    ...(decidedBy !== null && { mark: { at: decidedBy + 1, label: "The deciding turn" } }),
  };
}

export function contestWords(
  found: Findings<GameFacts, YahtzeeChoice>,
  contest: ContestFacts,
): ReviewWords {
  const { facts, choices } = found;
  const deciding = contest.swings[contest.decidedBy ?? -1];
  const givenAway = sum(choices.map((choice) => choice.facts.loss.chance));
  const right = choices.filter(({ cost }) => cost === 0).length;
  const result = resultIn(contest, facts.total);
  const takeaway = takeawayOf(found, "dice", lessonIn(choices));
  // The result of a game alone shows only the total, so it is told here how the score fared.
  const isAgainstScore = contest.seatCount === 1 && contest.rivalTotal !== null;
  return {
    takeaway: isAgainstScore ? `${result} ${takeaway}` : takeaway,
    summary: deciding ? `${result} ${decision(contest, deciding, choices)}` : result,
    figures: [
      { label: "Chance given away", value: `${(100 * givenAway).toFixed(1)}%` },
      { label: "Points from your dice", value: signed(facts.luck) },
      { label: "Total", value: String(facts.total) },
      { label: "Best choices", value: `${right} of ${choices.length}` },
    ],
    chart: chartOf(contest),
  };
}

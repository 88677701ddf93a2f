import { capitalised, listed } from "#rules/text.ts";
import { percentsApart, signed } from "../figures.ts";
import type { ChoiceWords, Findings, ReviewWording, ReviewWords } from "../findings.ts";
import { takeawayOf } from "../wording.ts";
import { contestWords } from "./contest-wording.ts";
import type { ChoiceFacts, GameFacts, Oversight, YahtzeeChoice } from "./facts.ts";
import { decoyText, nameAct, nameGoal, points } from "./wording.ts";

type Found = Findings<GameFacts, YahtzeeChoice>;

/** A smaller loss of chance says less than the points do. */
const SLIVER = 0.001;

/** What there was to see. */
const OVERSIGHTS: Readonly<Record<Oversight, string>> = {
  "ignored-score": "That is sound play for points, but with these scores it wins less often.",
  "unused-throws": "You had a throw to spare, and these dice could be improved.",
  "passed-up": "These dice already made a good score. Throwing again risked it for little.",
  "broke-straight": "Four in a row were on the table, and worth holding.",
  "broke-set": "Three or more alike were on the table, and worth holding.",
  "filled-face": "The upper box for the dice that you kept was already filled.",
  "upper-bonus": "The upper bonus of 35 needs three of each face, and this put you behind for it.",
  "early-chance": "Chance takes any dice, so it is worth saving for a turn that goes wrong.",
  "needless-zero": "You took a zero while these dice could score.",
  "fewer-points": "Another open box paid clearly more for the same dice.",
};

function whole(found: Found): ReviewWords {
  const { facts, choices } = found;
  if (facts.contest) return contestWords(found, facts.contest);
  const start = Math.round(facts.start);
  const givenAway = Math.round(facts.givenAway);
  const unplayed = Math.round(facts.unplayed);
  // Luck takes up the rounding, so that the figures add up as they are printed.
  const luck = facts.total - start + givenAway + unplayed;
  const right = choices.filter(({ cost }) => cost === 0).length;
  const lesson =
    facts.givenAway > 0 ? `your choices cost ${points(facts.givenAway)}` : "every choice was best";
  const story = [
    luck === 0
      ? "Luck came out even"
      : `The dice ${luck > 0 ? "gave you" : "took"} ${points(Math.abs(luck))}`,
    lesson,
    ...(unplayed > 0 ? [`${unplayed} were left unplayed`] : []),
  ];
  return {
    takeaway: takeawayOf(found, "dice", lesson),
    summary: `You scored ${facts.total}, where perfect play averages ${start}. ${choices.length > 0 ? `${listed(story)}.` : "You made no choice."}`,
    figures: [
      { label: "Perfect play averages", value: String(start) },
      { label: "Points from the dice", value: signed(luck) },
      { label: "Points given away", value: String(givenAway) },
      ...(unplayed > 0 ? [{ label: "Left unplayed", value: String(unplayed) }] : []),
      { label: "Total", value: String(facts.total) },
      { label: "Best choices", value: `${right} of ${choices.length}` },
    ],
    chart: {
      title: "Your expected final total after each turn",
      xLabel: "Turn",
      yLabel: "Expected total",
      labels: facts.course.map(({ turn }) => (turn === 0 ? "Start" : String(turn))),
      series: [
        { name: "As played", values: facts.course.map((it) => Math.round(it.asPlayed)) },
        { name: "Luck alone", values: facts.course.map((it) => Math.round(it.luckAlone)) },
      ],
    },
  };
}

function praise({ played, temptation, decoy }: ChoiceFacts): string {
  if (decoy) return `You played to win. ${decoyText(decoy)}`;
  if (temptation) return `${nameAct(temptation)} paid more at once, but you looked further ahead.`;
  return "faces" in played ? "Nothing else promised as much." : "You made the most of these dice.";
}

function lesson(oversight: Oversight, { facts, estimate }: YahtzeeChoice): string {
  const { chances, goal, loss } = facts;
  if (!chances || loss.chance < SLIVER) return OVERSIGHTS[oversight];
  const need = goal ? `You needed ${nameGoal(goal)}. ` : "";
  if (estimate) return `${need}${OVERSIGHTS[oversight]}`;
  if (chances.played === 0) return `${need}This gave up your last chance to win.`;
  if (chances.best === 1) return `${need}The win was yours to take, and this put it at risk.`;
  return `${need}${OVERSIGHTS[oversight]}`;
}

function verdictOn({ loss, chances }: ChoiceFacts): string {
  if (loss.weight === 0) return "The best choice";
  if (!chances || (loss.chance < SLIVER && loss.points > 0)) return `Cost ${points(loss.points)}`;
  const [played, best] = percentsApart(chances.played, chances.best);
  return capitalised(`${played} to win, not ${best}`);
}

function choice(made: YahtzeeChoice, { bestMoment }: Found): ChoiceWords {
  const { index, oversight, facts } = made;
  const why = oversight ? lesson(oversight, made) : index === bestMoment && praise(facts);
  return {
    title: `Turn ${facts.turn}, throw ${facts.throws}`,
    stage: `Turn ${facts.turn}`,
    scene: `The dice showed ${facts.dice.join(", ")}.`,
    played: nameAct(facts.played),
    best: nameAct(facts.best),
    verdict: verdictOn(facts),
    ...(why && { why }),
  };
}

export const REVIEW_WORDING: ReviewWording<GameFacts, YahtzeeChoice> = { whole, choice };

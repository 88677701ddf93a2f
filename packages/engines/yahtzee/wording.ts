// Every sentence that this engine says. A page may import it, so it loads no table.
import { listed, plural } from "#rules/text.ts";
import { CATEGORY_NAMES, type Dice } from "#rules/yahtzee/categories.ts";
import { signed } from "../figures.ts";
import type { ChoiceWords, Findings, ReviewWording, ReviewWords } from "../findings.ts";
import { takeawayOf } from "../wording.ts";
import type { GameFacts, Oversight, PuzzleFacts, YahtzeeChoice } from "./facts.ts";
import type { Act } from "./options.ts";

type Found = Findings<GameFacts, YahtzeeChoice>;

const FACES = ["", "one", "two", "three", "four", "five", "six"];
const COUNTS = ["", "", "pair of", "three", "four", "five"];

/** What there was to see. */
const OVERSIGHTS: Readonly<Record<Oversight, string>> = {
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

export const HABITS: Readonly<Record<Oversight, string>> = {
  "unused-throws": "You often score with throws to spare. Use them, unless the dice are made.",
  "passed-up": "You often throw away a made score. Take it when it is there.",
  "broke-straight": "You often break up four in a row. Hold them while a straight is open.",
  "broke-set": "You often break up three alike. Hold them, and throw the rest.",
  "filled-face": "You often collect a face whose box is filled. Look at the sheet first.",
  "upper-bonus": "You often give up the upper bonus. Aim for three of each face.",
  "early-chance": "You often spend Chance early. Save it for a turn that goes wrong.",
  "needless-zero": "You often take a zero that you could avoid.",
  "fewer-points": "You often miss a box that pays more. Read every offer before you choose.",
};

/** "the five", since "5" could mean the fifth die. */
function nameDice(dice: Dice): string {
  const groups = [...new Set(dice)].map((face) => {
    const [name, count] = [FACES[face], dice.filter((die) => die === face).length];
    return count === 1 ? `the ${name}` : `the ${COUNTS[count]} ${name}${face === 6 ? "es" : "s"}`;
  });
  return listed(groups);
}

export function nameAct(act: Act): string {
  if ("faces" in act) {
    return act.faces.length > 0 ? `Keep ${nameDice(act.faces)}` : "Throw all five again";
  }
  const bonus = act.bonus > 0 ? ` and ${act.bonus} more` : "";
  return `${CATEGORY_NAMES[act.category]} for ${act.points}${bonus}`;
}

function points(value: number): string {
  return value > 0 && value < 0.5 ? "under a point" : plural(Math.round(value), "point");
}

export function hintText(best: Act | undefined, expected: number): string {
  const advice = best ? nameAct(best) : "Throw the dice";
  return `${advice}. With best play from here, the final total averages ${Math.round(expected)}.`;
}

function whole(found: Found): ReviewWords {
  const { facts, choices } = found;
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
      labels: facts.course.map((_, turn) => (turn === 0 ? "Start" : String(turn))),
      series: [
        { name: "As played", values: facts.course.map((it) => Math.round(it.asPlayed)) },
        { name: "Luck alone", values: facts.course.map((it) => Math.round(it.luckAlone)) },
      ],
    },
  };
}

function praise({ facts: { played, temptation } }: YahtzeeChoice): string {
  if (temptation) return `${nameAct(temptation)} paid more at once, but you looked further ahead.`;
  return "faces" in played ? "Nothing else promised as much." : "You made the most of these dice.";
}

function choice(made: YahtzeeChoice, { bestMoment }: Found): ChoiceWords {
  const { index, cost, oversight, facts } = made;
  const why = oversight ? OVERSIGHTS[oversight] : index === bestMoment && praise(made);
  return {
    title: `Turn ${facts.turn}, throw ${facts.throws}`,
    stage: `Turn ${facts.turn}`,
    scene: `The dice showed ${facts.dice.join(", ")}.`,
    played: nameAct(facts.played),
    best: nameAct(facts.best),
    verdict: cost > 0 ? `Cost ${points(cost)}` : "The best choice",
    ...(why && { why }),
  };
}

export const REVIEW_WORDING: ReviewWording<GameFacts, YahtzeeChoice> = { whole, choice };

function purposeOf({ best, runnerUp, aim, helpsBonus }: PuzzleFacts): string {
  if ("faces" in best)
    return aim ? `That plays for ${CATEGORY_NAMES[aim]}` : "That leaves most open";
  if (helpsBonus) return "That keeps you on course for the upper bonus";
  if ("faces" in runnerUp) return "Another throw would risk more than it could gain";
  if (best.points > runnerUp.points) return "That is the box which these dice suit";
  return `${CATEGORY_NAMES[runnerUp.category]} is worth more to you later`;
}

export const PUZZLE_WORDING = {
  task: (rollsLeft: number): string =>
    rollsLeft > 0
      ? `You have ${plural(rollsLeft, "throw")} left. Keep some dice and throw, or choose a box.`
      : "That was your last throw. Which box is best for your final total?",
  reason: (facts: PuzzleFacts): string =>
    `${nameAct(facts.best)}. ${purposeOf(facts)}. The next best, “${nameAct(facts.runnerUp)}”, averages ${points(facts.margin)} less.`,
  fault: (cost: number): string => `That gives away ${points(cost)}. Try again.`,
};

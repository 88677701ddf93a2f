// Every sentence that this engine says. A page may import it, so it loads no solver.
import { itemAt } from "#rules/lists.ts";
import { capitalised, listed, plural } from "#rules/text.ts";
import type { ChoiceWords, Findings, ReviewWording, ReviewWords } from "../findings.ts";
import { takeawayOf } from "../wording.ts";
import type { Value } from "./book.ts";
import type { ChoiceFacts, ColumnHint, ConnectFourChoice, Feat } from "./facts.ts";
import type { GameFacts, Oversight, PuzzleFacts, Swing } from "./facts.ts";
import { VALUE_NAMES } from "./score.ts";

type Found = Findings<GameFacts, ConnectFourChoice>;

/** For each kind: what was done, and what there was to see in the columns named. */
const OVERSIGHTS: Readonly<Record<Oversight, { deed: string; why: (at: string) => string }>> = {
  "missed-win": {
    deed: "missed four in a row",
    why: (at) => `${capitalised(at)} would have won at once.`,
  },
  "missed-block": {
    deed: "left a four unblocked",
    why: (at) => `Your opponent had three in a line, and needed only ${at}.`,
  },
  "gave-win": {
    deed: "opened the way to a four",
    why: (at) => `Your disc let your opponent play on top of it in ${at}, and make four.`,
  },
  "missed-trap": {
    deed: "missed a double threat",
    why: (at) => `${capitalised(at)} made two threats at once, and only one could be blocked.`,
  },
  "allowed-trap": {
    deed: "allowed a double threat",
    why: (at) => `It let your opponent make two threats at once, with ${at}.`,
  },
};

export const HABITS: Readonly<Record<Oversight, string>> = {
  "missed-win": "You often miss a four of your own. Look for one before anything else.",
  "missed-block": "You often leave three in a line unblocked. Ask what their last disc threatens.",
  "gave-win": "You often play just under a cell that wins for them. Look one cell up.",
  "missed-trap": "You often miss a double threat. Look for a disc that joins two lines.",
  "allowed-trap": "You often allow a double threat. Block two in a row that are open at both ends.",
};

const FEATS: Readonly<Record<Feat, string>> = {
  "only-move": "No other column would have done, and you found it.",
  trap: "Two threats at once, and only one could be blocked.",
  four: "You saw the four, and took it.",
  block: "You saw their three in a line, and blocked it.",
  sound: "A perfect player could have done no better.",
};

/** "column 4", "column 3 or 5", "column 2, 4 or 6". */
function nameColumns(columns: readonly number[]): string {
  return `column ${listed(columns, "or")}`;
}

function nameOf(value: Value | null | undefined): string {
  return value === null || value === undefined ? "unknown" : VALUE_NAMES[value];
}

function change({ from, to }: Swing): string {
  return `a ${nameOf(from)} into a ${nameOf(to)}`;
}

function within(moves: number | undefined): string {
  return moves === undefined ? "" : ` in ${plural(moves, "move")}`;
}

export function hintText(hints: readonly ColumnHint[]): string {
  const best = hints.filter((hint) => hint.best);
  if (!best[0]) return "The board is full.";
  const { value, moves } = best[0];
  const columns = nameColumns(best.map(({ column }) => column));
  const choice = best.length < hints.length ? ` Try ${columns}.` : "";
  switch (value) {
    case "win":
      return `You can win${within(moves)}: play ${columns}.`;
    case "draw":
      return `You can hold a draw: play ${columns}.`;
    case "loss":
      return moves === 1
        ? "Whatever you play, your opponent can win with their next disc."
        : `Every column loses to perfect play${moves ? `,${within(moves)} at most` : ""}.${choice}`;
    case "unknown":
      return `This position is too deep to solve here.${choice}`;
  }
}

function lessonIn({ choices, facts, estimate }: Found): string {
  const [plain] = choices.filter(({ oversight }) => oversight).sort((a, b) => b.cost - a.cost);
  if (plain?.oversight) return `move ${plain.facts.number} ${OVERSIGHTS[plain.oversight].deed}`;
  if (facts.slips > 0) {
    return `you missed nothing plain, and ${plural(facts.slips, "subtle move")} changed the outcome`;
  }
  const hasty = choices.find(({ cost }) => cost > 0);
  if (hasty) return `move ${hasty.facts.number} hastened the loss`;
  return `none of your moves ${estimate ? "that could be solved " : ""}changed the outcome`;
}

function whole(found: Found): ReviewWords {
  const { givenMoves, values, slips, gifts } = found.facts;
  const isPlain = found.choices.some(({ oversight }) => oversight);
  const count =
    isPlain && slips > 0 ? ` You made ${plural(slips, "move")} that changed the outcome.` : "";
  return {
    takeaway: takeawayOf(found, "", lessonIn(found)),
    summary: `${capitalised(lessonIn(found))}.${count}`,
    figures: [
      { label: "From the start, with perfect play", value: capitalised(nameOf(values[0])) },
      { label: "Your moves that changed the outcome", value: String(slips) },
      { label: "Your opponent's moves that did", value: String(gifts) },
    ],
    chart: {
      title: "Your result with perfect play from each position",
      xLabel: "Move",
      yLabel: "Result",
      labels: values.map((_, at) => (at === 0 ? "Start" : String(givenMoves + at))),
      series: [{ name: "With perfect play", values: values.map((value) => value ?? 0) }],
      ticks: ([-1, 0, 1] as const).map((value) => ({ value, label: capitalised(nameOf(value)) })),
    },
  };
}

function verdictOn({ facts, oversight, cost }: ConnectFourChoice): string {
  const { from, to, feat } = facts;
  if (from !== null && to !== null && to < from) return `Turned ${change(facts)}`;
  if (oversight) return capitalised(OVERSIGHTS[oversight].deed);
  if (cost > 0) return "Hastened the loss";
  if (from === null || to === null) return "Too deep to solve here";
  if (feat === "four") return "Won the game";
  if (feat === "block") return "Blocked a four";
  return from < 0 ? "Already lost to perfect play" : `Kept the ${nameOf(from)}`;
}

function shortWinIn({ missedWinIn, allowedWinIn }: ChoiceFacts): string | undefined {
  if (missedWinIn) return `You could have forced a win${within(missedWinIn)}.`;
  return allowedWinIn ? `It let your opponent force a win${within(allowedWinIn)}.` : undefined;
}

function choice(made: ConnectFourChoice, { bestMoment }: Found): ChoiceWords {
  const { index, cost, oversight, facts } = made;
  const { better, gift, feat } = facts;
  const played = `Column ${facts.column}`;
  const best = better.length > 0 ? capitalised(nameColumns(better)) : "Another column";
  const why = oversight
    ? OVERSIGHTS[oversight].why(nameColumns(facts.at))
    : (shortWinIn(facts) ?? (index === bestMoment && feat && FEATS[feat]));
  return {
    title: `Move ${facts.number}`,
    played,
    best: cost > 0 ? best : played,
    verdict: verdictOn(made),
    ...(why && { why }),
    notes: gift
      ? [`Your opponent's column ${gift.column} had turned ${change(gift)} for you.`]
      : [],
  };
}

export const REVIEW_WORDING: ReviewWording<GameFacts, ConnectFourChoice> = { whole, choice };

function methodOf({ blocks, threats }: PuzzleFacts): string {
  if (threats.length > 1) return `It threatens four in ${nameColumns(threats)} at once`;
  if (blocks) return "It blocks three in a line";
  if (threats.length > 0) return `It forces a block in ${nameColumns(threats)}`;
  return "It threatens nothing yet, but takes the cell that matters";
}

/** Of a second answer, which may work in another way than the first, or more slowly. */
function alsoRight({ column, value, moves }: ColumnHint): string {
  return value === "win"
    ? `Column ${column} wins too${moves ? `,${within(moves)}` : ""}.`
    : `Column ${column} holds too.`;
}

export const PUZZLE_WORDING = {
  task({ answers: [first, second] }: PuzzleFacts): string {
    if (first?.value !== "win")
      return `You are in danger. Find ${second ? "a" : "the"} column that holds.`;
    return first.moves === 1 ? "Win at once." : `Win${within(first.moves)}. Where do you start?`;
  },
  reason(facts: PuzzleFacts): string {
    const first = itemAt(facts.answers, 0);
    const isWin = first.value === "win";
    if (isWin && first.moves === 1) {
      return `${capitalised(nameColumns(facts.answers.map(({ column }) => column)))} makes four in a row.`;
    }
    const outcome = isWin ? `, and wins${within(first.moves)} whatever the reply` : "";
    const rest = isWin ? "No other column wins." : "Every other column loses soon.";
    return [
      `Column ${first.column}. ${methodOf(facts)}${outcome}.`,
      ...facts.answers.slice(1).map(alsoRight),
      ...(facts.isRestSolved ? [rest] : []),
    ].join(" ");
  },
  fault(column: number, hint: ColumnHint | undefined): string {
    if (!hint) return `Column ${column} is full.`;
    const fate = {
      win: "is slower",
      draw: "only draws",
      loss: `loses${within(hint.moves)}`,
      unknown: "is not it",
    };
    return `Column ${column} ${fate[hint.value]}. Try again.`;
  },
};

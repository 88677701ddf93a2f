// Every sentence that this engine says. A page may import it, so it loads no solver.
import { itemAt } from "#rules/lists.ts";
import { listed } from "#rules/text.ts";
import * as advice from "#text/connect-four-advice";
import * as t from "#text/connect-four-review";
import type { ChoiceWords, Findings, ReviewWording, ReviewWords } from "../findings.ts";
import { takeawayOf } from "../wording.ts";
import type { Value } from "./book.ts";
import type { ChoiceFacts, ColumnHint, ConnectFourChoice, Feat } from "./facts.ts";
import type { GameFacts, Oversight, PuzzleFacts, Swing } from "./facts.ts";
import { VALUE_NAMES } from "./score.ts";

type Found = Findings<GameFacts, ConnectFourChoice>;

interface OversightWords {
  readonly lesson: (values: { move: number }) => string;
  readonly verdict: () => string;
  /** What there was to see in the columns named. */
  readonly why: (values: { columns: string }) => string;
}

/** What a message is given for the moves to an end that is too far off to count. */
const UNCOUNTED = 0;

const OVERSIGHTS: Readonly<Record<Oversight, OversightWords>> = {
  "missed-win": { lesson: t.missedWinLesson, verdict: t.missedWinVerdict, why: t.missedWinWhy },
  "missed-block": {
    lesson: t.missedBlockLesson,
    verdict: t.missedBlockVerdict,
    why: t.missedBlockWhy,
  },
  "gave-win": { lesson: t.gaveWinLesson, verdict: t.gaveWinVerdict, why: t.gaveWinWhy },
  "missed-trap": { lesson: t.missedTrapLesson, verdict: t.missedTrapVerdict, why: t.missedTrapWhy },
  "allowed-trap": {
    lesson: t.allowedTrapLesson,
    verdict: t.allowedTrapVerdict,
    why: t.allowedTrapWhy,
  },
};

export const HABITS: Readonly<Record<Oversight, () => string>> = {
  "missed-win": t.missedWinHabit,
  "missed-block": t.missedBlockHabit,
  "gave-win": t.gaveWinHabit,
  "missed-trap": t.missedTrapHabit,
  "allowed-trap": t.allowedTrapHabit,
};

const FEATS: Readonly<Record<Feat, () => string>> = {
  "only-move": t.featOnlyMove,
  trap: t.featTrap,
  four: t.featFour,
  block: t.featBlock,
  sound: t.featSound,
};

/** "4", "3 or 5", "2, 4 or 6". */
function anyOf(columns: readonly number[]): { columns: string } {
  return { columns: listed(columns, "or") };
}

function nameOf(value: Value | null | undefined): string {
  return value === null || value === undefined ? "unknown" : VALUE_NAMES[value];
}

function change({ from, to }: Swing): { from: string; to: string } {
  return { from: nameOf(from), to: nameOf(to) };
}

export function hintText(hints: readonly ColumnHint[]): string {
  const best = hints.filter((hint) => hint.best);
  if (!best[0]) return advice.boardIsFull();
  const { value, moves = UNCOUNTED } = best[0];
  const columns = anyOf(best.map(({ column }) => column));
  const choice = best.length < hints.length ? [advice.tryColumns(columns)] : [];
  switch (value) {
    case "win":
      return advice.canWin({ moves, ...columns });
    case "draw":
      return advice.canDraw(columns);
    case "loss":
      return moves === 1
        ? advice.losesAtOnce()
        : [advice.everyColumnLoses({ moves }), ...choice].join(" ");
    case "unknown":
      return [advice.tooDeep(), ...choice].join(" ");
  }
}

function lessonIn({ choices, facts, estimate }: Found): string {
  const [plain] = choices.filter(({ oversight }) => oversight).sort((a, b) => b.cost - a.cost);
  if (plain?.oversight) return OVERSIGHTS[plain.oversight].lesson({ move: plain.facts.number });
  if (facts.slips > 0) return t.subtleLesson({ count: facts.slips });
  const hasty = choices.find(({ cost }) => cost > 0);
  return hasty ? t.hastyLesson({ move: hasty.facts.number }) : t.noLesson({ isEstimate: estimate });
}

function whole(found: Found): ReviewWords {
  const { givenMoves, values, slips, gifts } = found.facts;
  const lesson = lessonIn(found);
  const isPlain = found.choices.some(({ oversight }) => oversight);
  return {
    takeaway: takeawayOf(found, lesson),
    summary: isPlain && slips > 0 ? `${lesson} ${t.slipCount({ count: slips })}` : lesson,
    figures: [
      { label: t.startFigure(), value: t.value({ value: nameOf(values[0]) }) },
      { label: t.slipsFigure(), value: String(slips) },
      { label: t.giftsFigure(), value: String(gifts) },
    ],
    chart: {
      title: t.chartTitle(),
      xLabel: t.chartMove(),
      yLabel: t.chartResult(),
      labels: values.map((_, at) => (at === 0 ? t.chartStart() : String(givenMoves + at))),
      series: [{ name: t.chartSeries(), values: values.map((value) => value ?? 0) }],
      ticks: ([-1, 0, 1] as const).map((value) => ({
        value,
        label: t.value({ value: nameOf(value) }),
      })),
    },
  };
}

function verdictOn({ facts, oversight, cost }: ConnectFourChoice): string {
  const { from, to, feat } = facts;
  if (from !== null && to !== null && to < from) return t.turned(change(facts));
  if (oversight) return OVERSIGHTS[oversight].verdict();
  if (cost > 0) return t.hastened();
  if (from === null || to === null) return t.unsolved();
  if (feat === "four") return t.won();
  if (feat === "block") return t.blocked();
  return t.kept({ value: nameOf(from) });
}

function shortWinIn({ missedWinIn, allowedWinIn }: ChoiceFacts): string | undefined {
  if (missedWinIn) return t.missedShortWin({ moves: missedWinIn });
  return allowedWinIn ? t.allowedShortWin({ moves: allowedWinIn }) : undefined;
}

function choice(made: ConnectFourChoice, { bestMoment }: Found): ChoiceWords {
  const { index, cost, oversight, facts } = made;
  const { better, gift, feat } = facts;
  const played = t.columns(anyOf([facts.column]));
  const best = better.length > 0 ? t.columns(anyOf(better)) : t.anotherColumn();
  const why = oversight
    ? OVERSIGHTS[oversight].why(anyOf(facts.at))
    : (shortWinIn(facts) ?? (index === bestMoment && feat && FEATS[feat]()));
  return {
    title: t.move({ move: facts.number }),
    played,
    best: cost > 0 ? best : played,
    verdict: verdictOn(made),
    ...(why && { why }),
    notes: gift ? [t.gift({ column: gift.column, ...change(gift) })] : [],
  };
}

export const REVIEW_WORDING: ReviewWording<GameFacts, ConnectFourChoice> = { whole, choice };

function methodOf({ blocks, threats }: PuzzleFacts): string {
  if (threats.length > 1) return advice.threatensTwice(anyOf(threats));
  if (blocks) return advice.blocks();
  return threats.length > 0 ? advice.forcesBlock(anyOf(threats)) : advice.takesKeyCell();
}

/** Of a second answer, which may work in another way than the first, or more slowly. */
function alsoRight({ column, value, moves = UNCOUNTED }: ColumnHint): string {
  return value === "win" ? advice.winsToo({ column, moves }) : advice.holdsToo({ column });
}

export const PUZZLE_WORDING = {
  task({ answers }: PuzzleFacts): string {
    const { value, moves = UNCOUNTED } = itemAt(answers, 0);
    return value === "win"
      ? advice.taskWin({ moves })
      : advice.taskHold({ answers: answers.length });
  },
  reason(facts: PuzzleFacts): string {
    const { column, value, moves = UNCOUNTED } = itemAt(facts.answers, 0);
    const isWin = value === "win";
    if (isWin && moves === 1) return advice.makesFour(anyOf(facts.answers.map((it) => it.column)));
    const rest = isWin ? advice.noOtherWins() : advice.othersLose();
    return [
      advice.answer({ column }),
      methodOf(facts),
      ...(isWin ? [advice.winsByForce({ moves })] : []),
      ...facts.answers.slice(1).map(alsoRight),
      ...(facts.isRestSolved ? [rest] : []),
    ].join(" ");
  },
  fault(column: number, hint: ColumnHint | undefined): string {
    if (!hint) return advice.columnIsFull({ column });
    const { value, moves = UNCOUNTED } = hint;
    return value === "loss"
      ? advice.losingColumn({ column, moves })
      : advice.wrongColumn({ column, value });
  },
};

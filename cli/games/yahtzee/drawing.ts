import { itemAt, range, Yahtzee, type Seat } from "#rules";
import { inColour } from "../../screen/paint.ts";
import { columns } from "../../screen/text.ts";
import type { Scene } from "../game.ts";
import { SHORT_NAMES } from "./entry.ts";

type Here = Scene<Yahtzee.View>;

const { CATEGORIES, CATEGORY_NAMES, LOWER_CATEGORIES, UPPER_BONUS, UPPER_CATEGORIES } = Yahtzee;

const PIPS = [
  ["     ", "  ●  ", "     "],
  ["●    ", "     ", "    ●"],
  ["●    ", "  ●  ", "    ●"],
  ["●   ●", "     ", "●   ●"],
  ["●   ●", "  ●  ", "●   ●"],
  ["●   ●", "●   ●", "●   ●"],
];

const CHOICES_PER_ROW = 3;

/** The dice in rising order, which shows a straight at a glance. */
export function drawDice({ view, paint }: Here): string[] {
  const kept = view.rolls.at(-1)?.keep ?? [];
  const dice = view.dice
    .map((face, position) => ({ face, isKept: kept.includes(position) }))
    .sort((a, b) => a.face - b.face || Number(b.isKept) - Number(a.isKept));
  const row = (draw: (die: (typeof dice)[number]) => string): string =>
    `  ${dice.map(draw).join(" ")}`.trimEnd();
  const pips = (face: number, line: number): string =>
    inColour(paint, view.turn, itemAt(itemAt(PIPS, face - 1), line));
  return [
    row(() => "┌───────┐"),
    ...range(3).map((line) => row(({ face }) => `│ ${pips(face, line)} │`)),
    row(({ isKept }) => (isKept ? "└─kept──┘" : "└───────┘")),
    row(({ face }) => `    ${face}    `),
  ];
}

/** The upper boxes beside the lower. `filled` is marked as new. */
export function drawSheet({ view, paint }: Here, seat: Seat, filled?: Yahtzee.Category): string[] {
  const { boxes, upperBonus, yahtzeeBonus, total } = itemAt(view.sheets, seat);
  const box = (category: Yahtzee.Category): string[] => {
    const cells = [CATEGORY_NAMES[category](), String(boxes[category] ?? paint.dim("·"))];
    if (category !== filled) return [...cells, " "];
    return [...cells, "◂"].map((cell) => inColour(paint, seat, paint.bold(cell)));
  };
  const progress = `${Yahtzee.upperTotal(boxes)}/${UPPER_BONUS.from}`;
  const left = [
    ...UPPER_CATEGORIES.map(box),
    [`Bonus (${progress})`, String(upperBonus), " "],
    [`${CATEGORY_NAMES.yahtzee()} bonus`, String(yahtzeeBonus), " "],
  ];
  const right = [...LOWER_CATEGORIES.map(box), ["Total", String(total)].map(paint.bold)];
  const rows = left.map((cells, index) => [...cells, ...itemAt(right, index)]);
  return columns(rows, "lrllrl", `  ${inColour(paint, seat, "│")} `);
}

/** What each open box would score, after what to type for it. */
export function drawChoices({ view, paint }: Here): string[] {
  const cells = CATEGORIES.flatMap((category) => {
    const points = view.choices[category];
    if (points === undefined) return [];
    const style = points === 0 ? paint.dim : String;
    return [
      [paint.cyan(SHORT_NAMES[category]), style(CATEGORY_NAMES[category]()), style(points), ""],
    ];
  });
  const height = Math.ceil(cells.length / CHOICES_PER_ROW);
  const rows = range(height).map((row) => cells.filter((_, at) => at % height === row).flat());
  return columns(rows, "llrl".repeat(CHOICES_PER_ROW));
}

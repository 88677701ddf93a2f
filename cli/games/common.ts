// What the games' screens have in common.
import stringWidth from "string-width";
import { itemAt, listed, type Outcome, type Seat } from "#rules";
import { inColour, symbolOf } from "../screen/paint.ts";
import { columns } from "../screen/text.ts";
import type { Scene } from "./game.ts";
import { plural } from "../screen/plural.ts";

type NamesAndPaint = Pick<Scene, "names" | "paint">;

const HEADING_WIDTH = 56;

/** A seat's symbol and name, in its colour. */
export function player({ names, paint }: NamesAndPaint, seat: Seat): string {
  return inColour(paint, seat, `${symbolOf(seat)} ${itemAt(names, seat)}`);
}

export function heading({ paint }: NamesAndPaint, title: string): string[] {
  const rule = "─".repeat(Math.max(2, HEADING_WIDTH - stringWidth(title) - 4));
  return ["", `${paint.dim("──")} ${paint.bold(title)} ${paint.dim(rule)}`];
}

/** The final scores, and who has won with what. */
export function finalScores(
  scene: Scene,
  { scores, winners }: Outcome,
  unit: [one: string, many?: string],
): string[] {
  const rows = scores.map((score, seat) => [player(scene, seat), String(score)]);
  const table = [...heading(scene, "Game over"), ...columns(rows, "lr"), ""];
  const [first] = winners;
  if (first === undefined) return [...table, "Nobody wins this one."];

  const score = itemAt(scores, first);
  // Anyone who plays alone to the end has won, so that is nothing to cheer.
  if (scores.length === 1)
    return [
      ...table,
      scene.paint.bold(`${itemAt(scene.names, 0)} finishes with ${plural(score, ...unit)}.`),
    ];
  return [...table, verdict(scene, winners, score === 0 ? "" : ` with ${plural(score, ...unit)}`)];
}

export function verdict(
  { names, local, paint }: Scene,
  winners: readonly Seat[],
  how = "",
): string {
  const who = listed(winners.map((seat) => itemAt(names, seat)));
  const cheer = winners.some((seat) => local.includes(seat)) ? " Congratulations!" : "";
  return paint.bold(`${who} ${winners.length > 1 ? "share the win" : "wins"}${how}.${cheer}`);
}

import picocolors from "picocolors";
import { itemAt, type Seat } from "#rules";
import type { Io } from "../io.ts";

export type Paint = ReturnType<typeof picocolors.createColors>;

const COLOURS = [
  "red",
  "yellow",
  "green",
  "blue",
  "magenta",
  "cyan",
  "redBright",
  "greenBright",
] as const;

const SYMBOLS = "●▲■◆★♥♠♣";

export function paintFor({ env, stdout }: Io): Paint {
  const isWanted = env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stdout.isTTY && env.TERM !== "dumb";
  return picocolors.createColors(!env.NO_COLOR && Boolean(isWanted));
}

/** One of eight colours, for a seat or a peg. */
export function inColour(paint: Paint, index: number, text: string): string {
  return paint[itemAt(COLOURS, index)](text);
}

/** Tells seats apart where their colours can't be seen. */
export function symbolOf(seat: Seat): string {
  return itemAt(SYMBOLS, seat);
}

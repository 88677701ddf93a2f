import type { Io } from "../io.ts";
import { printable, wrap } from "./text.ts";

const WIDEST = 80;

export function widthOf({ stdout }: Io): number {
  return Math.min(stdout.columns || WIDEST, WIDEST);
}

/** Prints for a person, within the width of their screen. */
export function say(io: Io, ...lines: readonly string[]): void {
  io.stdout.write(lines.map((line) => `${wrap(line, widthOf(io))}\n`).join(""));
}

/** One line on standard error. */
export function complain({ stderr }: Io, message: string): void {
  stderr.write(`parlour: ${printable(message)}\n`);
}

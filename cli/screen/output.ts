import type { Host } from "../host.ts";
import { printable, wrap } from "./text.ts";

const WIDEST = 80;

export function widthOf({ stdout }: Host): number {
  return Math.min(stdout.columns || WIDEST, WIDEST);
}

/** Prints for a person, within the width of their screen. */
export function say(host: Host, ...lines: readonly string[]): void {
  host.stdout.write(lines.map((line) => `${wrap(line, widthOf(host))}\n`).join(""));
}

/** One line on standard error. */
export function complain({ stderr }: Host, message: string): void {
  stderr.write(`parlour: ${printable(message)}\n`);
}

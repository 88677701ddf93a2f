import type { Result } from "#rules";
import { Exit } from "../exits.ts";
import type { Io } from "../io.ts";
import { checkLine, readLines } from "../screen/input.ts";
import { complain } from "../screen/output.ts";

/** Answers each line of input. A bad line is reported by its number, and the rest go on. */
export async function solveLines(io: Io, solve: (line: string) => Result<string>): Promise<void> {
  let number = 0;
  let hasFailed = false;
  for await (const line of readLines(io.stdin)) {
    checkLine(line, ++number);
    if (line.trim() === "") continue;
    const answer = solve(line.trim());
    // Waiting for the write lets a closed pipe be noticed before the next long search.
    if (answer.ok) await new Promise((resolve) => io.stdout.write(`${answer.value}\n`, resolve));
    else complain(io, `line ${number}: ${answer.refusal.detail}`);
    hasFailed ||= !answer.ok;
  }
  if (hasFailed) throw new Exit(1);
}

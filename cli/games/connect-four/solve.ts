import { Command } from "commander";
import { ok } from "#rules";
import { examples } from "../../flags.ts";
import type { Io } from "../../io.ts";
import { solveLines } from "../solve-lines.ts";
import { positionIn } from "./position-line.ts";

export function solveCommand(io: Io): Command {
  return new Command("connect-four")
    .summary("score positions, one to a line")
    .description(
      "Reads the columns played, as in 4453 or - for none, and prints POSITION SCORE NODES " +
        "MICROSECONDS. A score above 0 is a win for the player to move, and higher is sooner.",
    )
    .option("--weak", "only tell a win (1) from a draw (0) and a loss (-1)")
    .addHelpText(
      "after",
      examples({ "echo 4455 | parlour solve connect-four": "a win, scoring 18" }),
    )
    .action(async (options: { weak?: boolean }) => {
      const solve = await (await import("#engines/connect-four/index.ts")).loadSolve();
      let followsScore = false;
      await solveLines(io, (line) => {
        const read = positionIn(line, followsScore);
        if (!read.ok) return read;
        const { position, hasScore } = read.value;
        followsScore = hasScore;
        const started = performance.now();
        const solved = solve(position, options);
        if (!solved.ok) return solved;
        const microseconds = Math.round((performance.now() - started) * 1000);
        return ok(`${position} ${solved.value.score} ${solved.value.nodes} ${microseconds}`);
      });
    });
}

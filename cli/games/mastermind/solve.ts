import { Command, Option } from "commander";
import { ok, type Mastermind } from "#rules";
import { examples } from "../../flags.ts";
import type { Io } from "../../io.ts";
import { solveLines } from "../solve-lines.ts";

export function solveCommand(io: Io): Command {
  return new Command("mastermind")
    .summary("break secrets, one to a line")
    .description("Reads secrets, each 4 of A to F, and prints the perfect bot's guesses for each.")
    .addOption(
      new Option("--clues <kind>", "the clues that it gets")
        .choices(["letters", "counts"])
        .default("letters"),
    )
    .addHelpText(
      "after",
      examples({ "echo FACE | parlour solve mastermind": "guesses, the last being FACE" }),
    )
    .action(async (options: Pick<Mastermind.Options, "clues">) => {
      const solve = await (await import("#engines/mastermind/index.ts")).loadSolve();
      await solveLines(io, (secret) => {
        const guesses = solve(secret, options);
        return guesses.ok ? ok(guesses.value.join(" ")) : guesses;
      });
    });
}

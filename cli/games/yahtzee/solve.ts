import { Command } from "commander";
import { orFail } from "../../exits.ts";
import { readJson } from "../../files.ts";
import { examples, numberFlag } from "../../flags.ts";
import type { Io } from "../../io.ts";

export function solveCommand(io: Io): Command {
  return new Command("yahtzee")
    .summary("find the best faces to keep, or the best box")
    .description("Prints the best choice for a throw and the final score to expect, as JSON.")
    .requiredOption("--dice <faces>", "the five faces, as in 11346")
    .addOption(numberFlag("--rolls-left <n>", "throws still to come, 0 to 2").default(2))
    .option("--sheet <file>", 'the filled boxes as JSON, as in { "ones": 3 } (default: none)')
    .addHelpText(
      "after",
      examples({ "parlour solve yahtzee --dice 11346 --rolls-left 2": "keeps the 4" }),
    )
    .action(
      async ({ dice, rollsLeft, sheet }: { dice: string; rollsLeft: number; sheet?: string }) => {
        const boxes = sheet === undefined ? undefined : await readJson(sheet);
        const solve = await (await import("#engines/yahtzee/index.ts")).loadSolve();
        io.stdout.write(`${JSON.stringify(orFail(solve({ dice, rollsLeft, sheet: boxes })))}\n`);
      },
    );
}

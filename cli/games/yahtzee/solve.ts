import { Command } from "commander";
import { orFail } from "../../exits.ts";
import { readJson } from "../../files.ts";
import { examples, numberFlag } from "../../flags.ts";
import type { Io } from "../../io.ts";

interface Flags {
  readonly dice: string;
  readonly rollsLeft: number;
  readonly sheet?: string;
  readonly toBeat?: number;
}

export function solveCommand(io: Io): Command {
  return new Command("yahtzee")
    .summary("find the best faces to keep, or the best box")
    .description(
      "Prints the best choice for a throw and the final score to expect, as JSON. With a score to beat, the best choice is the one most likely to pass it.",
    )
    .requiredOption("--dice <faces>", "the five faces, as in 11346")
    .addOption(numberFlag("--rolls-left <n>", "throws still to come, 0 to 2").default(2))
    .option("--sheet <file>", 'the filled boxes as JSON, as in { "ones": 3 } (default: none)')
    .addOption(numberFlag("--to-beat <score>", "a final total to pass; a tie counts half"))
    .addHelpText(
      "after",
      examples({
        "parlour solve yahtzee --dice 11346 --rolls-left 2": "keeps the 4",
        "parlour solve yahtzee --dice 33356 --sheet sheet.json --to-beat 250":
          "also gives the chance of passing 250",
      }),
    )
    .action(async (flags: Flags) => {
      const sheet = flags.sheet === undefined ? undefined : await readJson(flags.sheet);
      const { solve } = await import("#engines/yahtzee/solve.ts");
      io.stdout.write(`${JSON.stringify(orFail(await solve({ ...flags, sheet })))}\n`);
    });
}

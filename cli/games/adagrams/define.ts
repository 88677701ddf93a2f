import { Command } from "commander";
import { headingOf } from "#engines/adagrams/meaning-wording.ts";
import { define, type Sense } from "#engines/adagrams/meanings.ts";
import { capitals, quote } from "#rules";
import { loadDictionary } from "#rules/adagrams/dictionary.ts";
import { Exit, UserError } from "../../exits.ts";
import { examples } from "../../flags.ts";
import type { Io } from "../../io.ts";
import { say } from "../../screen/output.ts";
import { printable } from "../../screen/text.ts";

const MAX_WORD_LENGTH = 100;

export function defineCommand(io: Io): Command {
  return new Command("define")
    .description("say what words of the Adagrams dictionary mean")
    .argument("<word...>")
    .addHelpText("after", examples({ "parlour define fawning went": "most are from WordNet" }))
    .action(async (typed: string[]) => {
      const tooLong = typed.find((word) => word.length > MAX_WORD_LENGTH);
      if (tooLong) throw new UserError(`${quote(tooLong)} is over ${MAX_WORD_LENGTH} characters.`);
      const { readBuiltIn } = await import("#engines/adagrams/built-in-meanings.ts");
      const dictionary = await loadDictionary();
      let isComplete = true;
      for (const word of typed.map(asTiles)) {
        const senses = await define(word, readBuiltIn);
        const lack = dictionary.has(word)
          ? "It can be played, but we have no meaning for it."
          : "It is not in the dictionary.";
        say(io, printable(word), ...(senses.length > 0 ? senses.map(line) : [`  ${lack}`]));
        isComplete &&= senses.length > 0;
      }
      if (!isComplete) throw new Exit(1);
    });
}

/** Tiles have no accents, and a list may be typed with commas. */
function asTiles(word: string): string {
  return capitals(
    word
      .normalize("NFD")
      .replace(/\p{M}|,$/gu, "")
      .trim(),
  );
}

function line(sense: Sense): string {
  return `  ${headingOf(sense)} ${sense.text}`;
}

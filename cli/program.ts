import { Command, CommanderError } from "commander";
import { GAME_IDS } from "#rules";
import manifest from "../package.json" with { type: "json" };
import { adminCommand } from "./admin.ts";
import { Exit } from "./endings.ts";
import { examples } from "./flags.ts";
import { defineCommand } from "./games/adagrams/define.ts";
import { TERMINAL_GAMES } from "./games/registry.ts";
import type { Host } from "./host.ts";
import { leaderboardCommand } from "./online/leaderboard.ts";
import { meCommand } from "./online/me.ts";
import { playCommand } from "./play.ts";
import { complain, widthOf } from "./screen/output.ts";
import { printable } from "./screen/text.ts";
import { serveCommand } from "./serve.ts";
import { verifyCommand } from "./verify.ts";

/** Runs `parlour` with these arguments, and gives its exit status. It never rejects. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  try {
    await program(host).parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof Exit) return error.status;
    if (error instanceof CommanderError) return error.exitCode;
    complain(host, error instanceof Error ? error.message || error.name : String(error));
    if (host.env.PARLOUR_DEBUG && error instanceof Error) host.stderr.write(`${error.stack}\n`);
    return 1;
  }
}

function program(host: Host): Command {
  const solve = new Command("solve").description("ask a game's exact engine");
  for (const { solveCommand } of Object.values(TERMINAL_GAMES)) {
    if (solveCommand) solve.addCommand(solveCommand(host));
  }

  const root = new Command("parlour")
    .description("Classic games in your terminal: alone, with friends, against bots or online.")
    .version(manifest.version)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText(
      "after",
      examples({
        "parlour yahtzee": "asks how many are playing",
        "parlour connect-four --bot hard": "you against a bot",
        "parlour mastermind --help": "one command's flags and examples",
        "parlour serve": "the whole website, on this machine",
      }),
    );
  const groups = {
    "Games:": GAME_IDS.map((game) => playCommand(game, host)),
    "Tools:": [
      leaderboardCommand(host),
      meCommand(host),
      solve,
      defineCommand(host),
      verifyCommand(host),
    ],
    "Running a site:": [serveCommand(host), adminCommand(host)],
  };
  for (const [heading, commands] of Object.entries(groups)) {
    for (const command of commands) root.addCommand(command.helpGroup(heading));
  }
  attach(root.helpCommand(false), host, "parlour");
  return root;
}

/** Left alone, Commander writes to the process's own streams and ends the process. */
function attach(command: Command, host: Host, path: string): void {
  command
    .exitOverride()
    .showHelpAfterError(`See "${path} --help".`)
    .configureOutput({
      getOutHelpWidth: () => widthOf(host),
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(text),
      outputError: (text, write) =>
        write(text.replace(/^error:/, "parlour:").replace(/.+/g, printable)),
    });
  for (const child of command.commands) attach(child, host, `${path} ${child.name()}`);
}

import { Command, InvalidArgumentError, Option } from "commander";
import { parseName } from "#api";
import {
  BOT_LEVELS,
  GAMES,
  listed,
  SEED_BYTES,
  startMatch,
  type BotLevel,
  type GameId,
} from "#rules";
import { orFail, UserError } from "./exits.ts";
import { checkWritable } from "./files.ts";
import { examples, numberFlag, serverFlag, webAddress, wholeNumber } from "./flags.ts";
import { TERMINAL_GAMES } from "./games/registry.ts";
import type { Io } from "./io.ts";
import { joinMatch, startDaily, startOnSite, type SiteFlags } from "./online/start.ts";
import { openLocalTable } from "./play/local-table.ts";
import { chooseSeats, type SeatingFlags } from "./play/seating.ts";
import { playSession, type SessionFlags } from "./play/session.ts";
import type { Table } from "./play/table.ts";
import { complain } from "./screen/output.ts";
import { withTerminal, type Terminal } from "./screen/terminal.ts";

interface Flags extends SeatingFlags, SessionFlags, SiteFlags {
  readonly server?: string;
  readonly daily?: boolean;
  readonly join?: URL;
  readonly seed?: string;
  readonly show?: boolean;
}

const NEED_A_SITE = ["daily", "invite", "clock"] as const;

export function playCommand(game: GameId, io: Io): Command {
  const { summary, file, ...own } = TERMINAL_GAMES[game];
  const gameFlags = own.flags();
  const optionNames = gameFlags.map((flag) => flag.attributeName());

  const command = new Command(game)
    .description(summary)
    .addHelpText("after", examples(own.examples));
  if (file) {
    command.argument("[file]", file.description);
    command.option("--show", "print the file as it was read, as JSON, and exit");
  }
  for (const flag of [...gameFlags, ...commonFlags()]) command.addOption(flag);
  for (const flag of siteFlags(optionNames)) command.addOption(flag.helpGroup("On a site:"));

  return command.action(async () => {
    const flags = command.opts<Flags>();
    const [path] = command.args;
    checkFlags(flags, path);
    const loaded = path === undefined ? undefined : await file?.load(path);
    if (loaded && flags.show) {
      if (loaded.warning) complain(io, loaded.warning);
      return void io.stdout.write(`${loaded.shown}\n`);
    }

    if (flags.save !== undefined) await checkWritable(flags.save);

    const given = Object.entries(flags).filter(([name]) => optionNames.includes(name));
    const options = { ...loaded?.options, ...Object.fromEntries(given) };
    await withTerminal(io, async (terminal) => {
      await playSession(await openTable(game, options, flags, io, terminal), flags, terminal);
    });
  });
}

function commonFlags(): Option[] {
  return [
    numberFlag("--players <n>", "people at this keyboard, not counting bots"),
    new Option("--name <name>", "a player's name; repeat it for each").argParser(addName),
    new Option("--bot <level>", `add a bot: ${listed(BOT_LEVELS, "or")}`).argParser(addBot),
    new Option("--bot-first", "give the bots the first seats"),
    new Option("--review", "review the game when it ends"),
    new Option("--save <file>", "write the finished game's record, for verify"),
    new Option("--seed <text>", "the same text deals the same game").conflicts(["server", "join"]),
  ];
}

function siteFlags(optionNames: readonly string[]): Option[] {
  const setUp = [...optionNames, "players", "bot", "botFirst", "invite", "practice", "clock"];
  return [
    serverFlag("play there, ranked when the game is a standard one"),
    new Option("--practice", "unranked, with hints"),
    new Option("--daily", "today's daily: one attempt").conflicts(setUp),
    new Option("--invite [n]", "keep n seats open, and print the link")
      .preset("1")
      .argParser(wholeNumber()),
    numberFlag("--clock <seconds>", "the time allowed for each move"),
    new Option("--join <link>", "join, resume or watch the game or challenge at a link")
      .argParser(webAddress)
      .conflicts([...setUp, "daily"]),
  ];
}

function addName(text: string, earlier: readonly string[] = []): string[] {
  const name = parseName(text);
  if (name.ok) return [...earlier, name.value];
  throw new InvalidArgumentError(name.refusal.detail);
}

function addBot(text: string, earlier: readonly BotLevel[] = []): BotLevel[] {
  const level = BOT_LEVELS.find((known) => known === text.toLowerCase());
  if (level) return [...earlier, level];
  throw new InvalidArgumentError(`A bot is ${listed(BOT_LEVELS, "or")}.`);
}

function checkFlags(flags: Flags, path: string | undefined): void {
  const siteFlag = NEED_A_SITE.find((name) => flags[name] !== undefined);
  if (siteFlag && !flags.server)
    throw new UserError(`--${siteFlag} needs a site: add --server URL.`);
  if (flags.show && path === undefined) throw new UserError("--show needs a file to show.");
  if (path !== undefined && (flags.daily || flags.join)) {
    throw new UserError(
      `A game that you ${flags.daily ? "play as the daily" : "join"} can't start from a file.`,
    );
  }
}

async function openTable(
  game: GameId,
  options: object,
  flags: Flags,
  io: Io,
  terminal: Terminal,
): Promise<Table> {
  const { server, join, daily, seed } = flags;
  if (join) return joinMatch(join, flags, io, terminal);
  if (server && daily) return startDaily(server, game, flags, io, terminal);

  // A trial start refuses a bad option before any question, and finds a board that is already won.
  const fewest = GAMES[game].seats.min;
  const trial = orFail(
    startMatch({ game, options, seatCount: fewest, seed: "00".repeat(SEED_BYTES) }),
  );
  const seats = await chooseSeats(game, trial.result ? { players: fewest } : flags, terminal);
  return server
    ? startOnSite(server, { game, options, seats }, flags, io, terminal)
    : openLocalTable({ game, options, seats }, seed);
}

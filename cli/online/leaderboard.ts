import { Argument, Command, Option } from "commander";
import {
  MAX_ENTRIES,
  PERIODS,
  type BoardGame,
  type BoardName,
  type Entry,
  type Period,
} from "#api";
import { boardTitle } from "#messages/boards.ts";
import { GAME_IDS } from "#rules";
import { examples, serverFlag, wholeNumber } from "../flags.ts";
import type { Io } from "../io.ts";
import { say } from "../screen/output.ts";
import { paintFor } from "../screen/paint.ts";
import { columns } from "../screen/text.ts";
import { findAccount, type Account } from "./account.ts";
import { clientFor } from "./site.ts";
import { plural } from "../screen/plural.ts";

interface Flags {
  readonly server: string;
  readonly limit: number;
}

export function leaderboardCommand(io: Io): Command {
  return new Command("leaderboard")
    .description("print a site's leaderboard")
    .addArgument(new Argument("[game]", "left out, every game").choices([...GAME_IDS, "overall"]))
    .addArgument(new Argument("[period]", "all-time, or today for overall").choices(PERIODS))
    .addOption(serverFlag().makeOptionMandatory())
    .addOption(
      new Option("--limit <n>", "rows to show").argParser(wholeNumber(1, MAX_ENTRIES)).default(10),
    )
    .addHelpText(
      "after",
      examples({
        "parlour leaderboard yahtzee --server http://127.0.0.1:8080": "the best totals ever",
        "parlour leaderboard overall week --server http://127.0.0.1:8080": "this week's dailies",
      }),
    )
    .action(async (game: BoardGame | undefined, period: Period | undefined, flags: Flags) => {
      const account = await findAccount(flags.server, io);
      const names = (game ? [game] : GAME_IDS).map((one) => ({
        game: one,
        period: period ?? (one === "overall" ? "today" : "all-time"),
      }));
      const boards = await Promise.all(names.map((name) => drawBoard(name, flags, account, io)));
      say(io, ...boards.flatMap((lines) => ["", ...lines]).slice(1));
    });
}

/** The top of a board, and the player's own row however far down it is. */
async function drawBoard(
  name: BoardName,
  { server, limit }: Flags,
  account: Account | undefined,
  io: Io,
): Promise<string[]> {
  const paint = paintFor(io);
  const client = clientFor(server, io);
  const { entries, total, better } = await client.leaderboard(name.game, name.period, limit);
  const isMine = ({ player }: Entry): boolean => player.id === account?.player.id;
  const isMissing = account && !entries.some(isMine);
  const own = isMissing ? await client.placing(name.game, name.period, account.player.id) : null;

  const rows = [...entries, ...(own ? [own.entry] : [])].map((entry) => {
    const notes = [entry.rating?.provisional ? "provisional" : "", isMine(entry) ? "◂ you" : ""];
    const cells = [
      String(entry.rank),
      entry.player.name,
      String(entry.score),
      notes.join(" ").trim(),
    ];
    return isMine(entry) ? cells.map(paint.bold) : cells;
  });
  const title = paint.bold(boardTitle(name));
  if (rows.length === 0) return [title, "  Nobody is on this board yet."];
  const players = plural(Math.max(total, rows.length), "player");
  return [`${title} (${players}; ${better} is better)`, ...columns(rows, "rlr")];
}

import { Command } from "commander";
import type { MatchSummary } from "#api";
import { isOfferedToMe, waitsOnMe } from "#api/matches/turns.ts";
import { boardTitle } from "#messages/boards.ts";
import { UserError } from "../exits.ts";
import { examples, serverFlag } from "../flags.ts";
import type { Io } from "../io.ts";
import { say } from "../screen/output.ts";
import { columns } from "../screen/text.ts";
import { findAccount, signIn, type Account } from "./account.ts";
import { ceilingNote } from "./boards.ts";
import { clientFor, linkTo } from "./site.ts";
import { saveToken } from "./tokens.ts";
import { plural } from "../screen/plural.ts";

interface Flags {
  readonly server: string;
  readonly name?: string;
  readonly recover?: string;
  readonly newCode?: boolean;
}

export function meCommand(io: Io): Command {
  return new Command("me")
    .description("show your player on a site, and your open games")
    .addOption(serverFlag().makeOptionMandatory())
    .option("--name <name>", "change your name")
    .option("--recover <code>", "become the player whose recovery code this is")
    .option("--new-code", "make a recovery code, in place of any earlier one")
    .addHelpText(
      "after",
      examples({
        "parlour me --server http://127.0.0.1:8080 --new-code": "to carry on in a browser",
      }),
    )
    .action(async ({ server, name, recover, newCode }: Flags) => {
      if (recover !== undefined) await switchPlayer(server, io, recover);
      const account = await (name === undefined
        ? findAccount(server, io)
        : signIn(server, io, name));
      if (!account) throw new UserError(`You have not played on ${server} yet.`);

      say(io, ...(await describe(account)));
      if (newCode)
        say(io, `Recovery code (keep it secret): ${await account.client.newRecoveryCode()}`);
    });
}

/** The player who gives way must not be lost with their token. */
async function switchPlayer(server: string, io: Io, code: string): Promise<void> {
  const { player, token } = await clientFor(server, io).recover(code);
  const present = await findAccount(server, io);
  if (present && present.player.id !== player.id) {
    const { client } = present;
    const { hasRecoveryCode } = await client.profile();
    say(io, `You were ${present.player.name}. Their own code brings them back.`);
    if (!hasRecoveryCode) say(io, `Their code (keep it secret): ${await client.newRecoveryCode()}`);
  }
  await saveToken(io, server, token);
}

async function describe({ client, origin, player }: Account): Promise<string[]> {
  const [{ bests, streak }, open] = await Promise.all([client.profile(), client.openMatches()]);
  return [
    `${player.name}, on ${origin}. Daily streak: ${plural(streak.current, "day")}.`,
    ...columns(
      bests.map((best) => [boardTitle(best), String(best.score)]),
      "lr",
    ),
    ...bests.flatMap(({ rating }) => ceilingNote(rating)),
    ...(open.length > 0 ? ["Open games, for --join:"] : []),
    ...columns(open.map((match) => [match.game, linkTo(origin, match.id), ...reminderOf(match)])),
  ];
}

function reminderOf(match: MatchSummary): string[] {
  if (isOfferedToMe(match)) return ["a rematch is offered"];
  return waitsOnMe(match) ? ["your move"] : [];
}

import { isDeepStrictEqual } from "node:util";
import { Command } from "commander";
import { verifyDaily } from "#engines/verify-daily.ts";
import { GAME_TITLES, listed, parseRecord, TIMEOUT, verifyRecord } from "#rules";
import { orFail, UserError } from "./exits.ts";
import { readJson } from "./files.ts";
import { examples } from "./flags.ts";
import type { Io } from "./io.ts";
import { readerFor } from "./online/account.ts";
import { matchIdIn } from "./online/site.ts";
import { namesOf } from "./play/table.ts";
import { say } from "./screen/output.ts";
import { columns, printable } from "./screen/text.ts";
import { plural } from "./screen/plural.ts";

export function verifyCommand(io: Io): Command {
  return new Command("verify")
    .description("replay a finished game, and check its dice and result")
    .argument("<record>", "a record's file, or a link to the game")
    .addHelpText(
      "after",
      examples({
        "parlour verify game.json": "a record from --save, or from a site",
        "parlour verify http://127.0.0.1:8080/match/ID": "any finished game on a site",
      }),
    )
    .action(async (source: string) => {
      const parsed = parseRecord(await load(source, io));
      if (!parsed.ok) throw new UserError(`That is not a game's record. ${parsed.refusal.detail}`);
      const { game, moves, seats, commitment, daily, deal } = parsed.value;
      const { scores, winners, reason } = orFail(verifyRecord(parsed.value));
      const dailyScore = daily && orFail(await verifyDaily(parsed.value));
      const unchecked = [
        "the names",
        ...(daily ? ["the day"] : []),
        ...(seats.some(({ kind }) => kind === "bot") ? ["how well the bots played"] : []),
        ...(moves.some(({ move }) => isDeepStrictEqual(move, TIMEOUT)) ? ["the clock"] : []),
        "when the commitment was made",
      ];

      const rows = namesOf(seats).map((name, seat) => [
        printable(name),
        String(scores[seat] ?? ""),
        winners.includes(seat) ? "won" : "",
      ]);
      say(
        io,
        `Verified: ${GAME_TITLES[game]}, ${plural(moves.length, "move")}, ${reason}.`,
        ...columns(rows, "lr"),
        ...(daily ? [`The daily's deal is the seed's own, and scores ${dailyScore}.`] : []),
        ...(deal
          ? [
              `It was dealt as a challenge, alike for all${deal.from ? ", from an earlier game" : ""}.`,
            ]
          : []),
        `Not checked: ${listed(unchecked)}.`,
        "Every move is legal, the result follows, and the seed matches this commitment:",
        `  ${commitment}`,
      );
    });
}

async function load(source: string, io: Io): Promise<unknown> {
  if (!/^https?:\/\//i.test(source) || !URL.canParse(source)) return readJson(source);
  const link = new URL(source);
  return (await readerFor(link.origin, io)).record(matchIdIn(link));
}

import type * as Admin from "#functions/api/admin.ts";
import { listed, quote } from "#rules";
import { UserError } from "../exits.ts";
import { columns, printable } from "../screen/text.ts";
import type { Task } from "./task.ts";
import { plural } from "../screen/plural.ts";

export const MODERATION: readonly Task[] = [
  {
    usage: "reports",
    summary: "list the reported names, most reported first",
    async run(admin, store) {
      const rows = (await admin.listReports(store)).map((reported) => [
        reported.id,
        plural(reported.reports, "report"),
        printable(describeNames(reported)),
      ]);
      if (rows.length === 0) return ["No reports are waiting."];
      return [...columns(rows, "lr", ""), "", "Deal with each by hide, rename or dismiss."];
    },
  },
  {
    usage: "dismiss <id>",
    summary: "drop the reports of a name that is fine",
    async run(admin, store, id) {
      if (await admin.dismissReport(store, id)) return ["Dismissed."];
      throw new UserError(`No report is waiting for ${quote(id)}.`);
    },
  },
  {
    usage: "find <text>",
    summary: "list the players with this id, or with this in their name",
    async run(admin, store, text) {
      const found = await admin.findPlayers(store, text);
      if (found.length === 0) throw new UserError(`No player matches ${quote(text)}.`);
      return report(...found);
    },
  },
  {
    usage: "hide <id>",
    summary: "take a player off every board, and their name off every game",
    run: async (admin, store, id) => report(await admin.setHidden(store, id, true)),
  },
  {
    usage: "restore <id>",
    summary: "undo hide",
    run: async (admin, store, id) => report(await admin.setHidden(store, id, false)),
  },
  {
    usage: "rename <id> <name>",
    summary: "give a player another name",
    run: async (admin, store, id, name) => report(await admin.renamePlayer(store, id, name)),
  },
];

function describeNames({ name, reportedAs, seatNames }: Admin.ReportedName): string {
  // Whole, since `quote` might cut off the very part that was reported.
  const inQuotes = (names: readonly string[]): string => listed(names.map((each) => `"${each}"`));
  return [
    name,
    ...(reportedAs.some((each) => each !== name) ? [`reported as ${inQuotes(reportedAs)}`] : []),
    ...(seatNames.length > 0 ? [`who named a seat ${inQuotes(seatNames)}`] : []),
  ].join(", ");
}

function report(...players: Admin.PlayerReport[]): string[] {
  const rows = players.map(({ id, name, hidden, createdAt }) => [
    id,
    hidden ? "hidden" : "shown",
    `since ${createdAt.slice(0, 10)}`,
    printable(name),
  ]);
  return columns(rows, "", "");
}

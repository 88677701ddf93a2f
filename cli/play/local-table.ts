import { createHash } from "node:crypto";
import type { NewMatch } from "#api";
import { isAgainstBeginners } from "#api/matches/unranked.ts";
import { playBots } from "#engines";
import { localReferee } from "#referee/local.ts";
import { tableFor, type Table } from "./table.ts";

/** A match refereed in this process. The same `text` and the same moves give the same game. */
export async function openLocalTable(request: NewMatch, text: string | undefined): Promise<Table> {
  const seed = text === undefined ? text : createHash("sha256").update(text).digest("hex");
  const referee = localReferee({ playBots, seed });
  // Only a practice game has Undo.
  const practice = isAgainstBeginners(request.seats);
  const table = tableFor(referee, await referee.create({ ...request, practice }));
  const { tracker } = table;
  const undo = {
    count: 0,
    async takeBack(): Promise<void> {
      tracker.accept(await referee.undo(tracker.latest.id));
      undo.count++;
    },
  };
  return {
    ...table,
    undo: practice ? undo : undefined,
    async play(move) {
      const played = await table.play(move);
      // Scripts count on every round going in seat order.
      tracker.accept(await referee.read(tracker.latest.id));
      return played;
    },
    again: () => openLocalTable(request, text && seed),
  };
}

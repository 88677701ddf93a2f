// The games on this device, in a player's export and deletion.
import { forgetTables } from "../table-notes.ts";
import { forgetUnsent } from "../unsent-moves.ts";
import { withDatabase } from "./database.ts";
import { notePlayedHere } from "./played-here.ts";
import { deviceReferee, stopWorker } from "./referee.ts";
import { savedMatches } from "./saved.ts";

/** Each game's summary, with its record if it is over, and otherwise its moves. */
export async function exportDeviceGames(): Promise<object[]> {
  const games: object[] = [];
  for (const summary of await savedMatches()) {
    if (summary.status.phase === "over") {
      games.push({ ...summary, record: await deviceReferee.record(summary.id) });
    } else {
      const saved = await withDatabase((db) => db.get("matches", summary.id));
      games.push({ ...summary, moves: saved?.match.play.log });
    }
  }
  return games;
}

export async function eraseDeviceGames(): Promise<void> {
  stopWorker();
  notePlayedHere(false);
  forgetTables();
  forgetUnsent();
  if ((await savedMatches()).length === 0) return;
  await withDatabase((db) => Promise.all([db.clear("matches"), db.clear("summaries")]));
}

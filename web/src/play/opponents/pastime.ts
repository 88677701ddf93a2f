import type { Match } from "#api";
import type { Referee } from "#referee/referee.ts";
import { hasRemoteSeat, ownSeats } from "#referee/seats.ts";
import { notePlayedHere } from "../device/played-here.ts";
import { deviceReferee } from "../device/referee.ts";
import { requestLike } from "../referees.ts";
import { searching } from "./searching.svelte.ts";

/** Another ranked game against a bot would take the slot that the game with the opponent needs. */
export async function rematchWhileSearching(referee: Referee, id: string): Promise<Match> {
  const match = await referee.read(id);
  const mayBeRanked = !match.practice && !hasRemoteSeat(match) && ownSeats(match).length === 1;
  if (!mayBeRanked || match.game !== searching.game) return referee.rematch(id);
  notePlayedHere();
  return deviceReferee.create({ ...requestLike(match), practice: true, isPastime: true });
}

import type { MoveRequest } from "#api";
import { refereeMove, type Seat } from "#rules";
import { accept, problem } from "../base/problem.ts";
import { seenBy } from "../matches/clock.ts";
import { isWaiting, type StoredMatch } from "../matches/match.ts";
import { advance } from "../matches/progress.ts";
import type { Services } from "../platform/services.ts";
import type { Player } from "../players/player.ts";
import { changeMatch } from "./access.ts";
import { checkSeat } from "./present.ts";

/** The player is read beside the match. The seat to be shown is checked before anything is stored. */
export function playMove(
  services: Services,
  id: string,
  player: Promise<Player>,
  move: MoveRequest,
  seatShown: Seat = move.seat,
): Promise<StoredMatch> {
  return changeMatch(
    services,
    id,
    async (match) => {
      for (const seat of [move.seat, seatShown]) checkSeat(match, await player, seat);
      if (isWaiting(match)) throw problem("match-waiting");
      const play = accept(await refereeMove(match.play, move));
      if (play === match.play) return match;
      const now = services.now();
      return advance(seenBy(match, (await player).id, now), play, now, services.playBots);
    },
    player,
  );
}

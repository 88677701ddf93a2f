import {
  botRandom,
  matchView,
  playServerMove,
  seatsToMove,
  type BotLevel,
  type MatchState,
} from "#rules";
import { loadEngineFor } from "./registry.ts";

/** Plays every move that is due from a bot. `bots` has each seat's level, or `null` for a person. */
export async function playBots(
  start: MatchState,
  bots: readonly (BotLevel | null)[],
): Promise<MatchState> {
  let match = start;
  for (;;) {
    const seat = seatsToMove(match).find((candidate) => bots[candidate]);
    const level = seat === undefined ? null : bots[seat];
    if (seat === undefined || !level) return match;

    const view = matchView(match, seat);
    const engine = await loadEngineFor(match.game, view);
    // On a deal taken from a game, a bot answers the same moves as it did then.
    const random = botRandom(match.deal?.from?.seed ?? match.seed, match.log.length + 1);
    match = playServerMove(match, seat, engine.botMove(level, view, seat, random));
  }
}

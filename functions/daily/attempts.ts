import { loadEngineFor } from "#engines";
import { GAME_IDS, randomStream, type GameId } from "#rules";
import { randomId } from "../base/ids.ts";
import { DAY, dayOf, startOf, type Day } from "../base/time.ts";
import { newMatch, newSeed } from "../matches/lobby.ts";
import { seatedWith, type StoredMatch } from "../matches/match.ts";
import type { Services } from "../platform/services.ts";
import { ensureMatch, readMatch } from "../play/access.ts";
import { playerItems } from "../players/player.ts";
import type { Address } from "../store/store.ts";
import { claim } from "../store/update.ts";

/** Names a player's one match of a game and day. */
interface Attempt {
  readonly matchId: string;
}

const ATTEMPTS = playerItems<Attempt>("daily#");

function attemptAt(playerId: string, day: Day, game: GameId): Address<Attempt> {
  const expiresAt = startOf(day) + 2 * DAY;
  return { ...ATTEMPTS.at(playerId, `${day}#${game}`), attributes: () => ({ expiresAt }) };
}

/** In the order of `GAME_IDS`, where the player has started one. */
export async function attemptsOn(
  services: Services,
  playerId: string,
  day: Day,
): Promise<(StoredMatch | undefined)[]> {
  const attempts = await services.store.getMany(
    GAME_IDS.map((game) => attemptAt(playerId, day, game)),
  );
  return Promise.all(
    attempts.map(async (attempt) => attempt && (await readMatch(services, attempt.matchId))?.data),
  );
}

/** Today's attempt. Each has a seed of its own: a shared deal could be learnt and then replayed. */
export async function startAttempt(
  services: Services,
  playerId: string,
  game: GameId,
): Promise<StoredMatch> {
  const now = services.now();
  const day = dayOf(now);
  const { matchId: id } = await claim(services.store, attemptAt(playerId, day, game), {
    matchId: randomId(),
  });

  return ensureMatch(services, id, async () => {
    const seed = newSeed();
    const engine = await loadEngineFor(game);
    const { options, bots } = engine.daily.deal(randomStream(seed, "daily"));
    const { edition } = engine.daily;
    const daily = { day, ...(edition && { edition }) };
    const seats = seatedWith(bots, playerId);
    return newMatch(
      { id, origin: "daily", hostId: playerId, game, options, seed, seats, daily },
      now,
    );
  });
}

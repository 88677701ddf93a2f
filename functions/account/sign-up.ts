import { randomId } from "../base/ids.ts";
import { enforceRateLimit } from "../platform/rate-limits.ts";
import type { Services } from "../platform/services.ts";
import { playerAt, type Player } from "../players/player.ts";
import { newToken, withToken } from "../players/tokens.ts";
import { countNewPlayer } from "../results/figures.ts";

export async function signUp(
  services: Services,
  name: string,
  network: string,
): Promise<{ player: Player; token: string }> {
  await enforceRateLimit(services, "players", network);
  const id = randomId();
  const token = newToken(id);
  const player = withToken(
    {
      id,
      name,
      createdAt: services.now(),
      salt: randomId(),
      tokens: [],
      recovery: null,
      hidden: false,
      hasWholeCareer: true,
      hasWholeDailyLog: true,
    },
    token,
  );
  await services.store.put(playerAt(id), player);
  await countNewPlayer(services);
  return { player, token };
}

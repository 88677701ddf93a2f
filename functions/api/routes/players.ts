import type { PLAYER_ROUTES } from "#api/players/routes.ts";
import { randomId } from "../../base/ids.ts";
import { Problem } from "../../base/problem.ts";
import { enforceRateLimit } from "../../platform/rate-limits.ts";
import { acceptName, madeUpName } from "../../players/names.ts";
import { changePlayer, playerAt, presentPlayer, type Player } from "../../players/player.ts";
import { codeFor, recoverPlayer, replaceRecoveryCode } from "../../players/recovery.ts";
import { authenticate, newToken, withToken } from "../../players/tokens.ts";
import { countNewPlayer } from "../../results/figures.ts";
import type { RouteHandlers } from "../router.ts";

export const playerHandlers: RouteHandlers<typeof PLAYER_ROUTES> = {
  async createPlayer(services, { body, network }) {
    const name = body.name === undefined ? madeUpName() : await acceptName(body.name);
    await enforceRateLimit(services, "players", network);
    const player: Player = {
      id: randomId(),
      name,
      createdAt: services.now(),
      salt: randomId(),
      tokens: [],
      recovery: null,
      hidden: false,
      hasWholeCareer: true,
    };
    const token = newToken(player.id);
    await services.store.put(playerAt(player.id), withToken(player, token));
    await countNewPlayer(services);
    return { player: presentPlayer(player), token };
  },

  async recover(services, { body, network }) {
    // Only a miss counts, so that a whole class can come back from one network.
    await enforceRateLimit(services, "recoveries", network, { counts: false });
    const { player, token } = await recoverPlayer(services.store, body.code).catch(
      async (error: unknown) => {
        const isMiss = error instanceof Problem && error.code === "no-such-recovery-code";
        if (isMiss) await enforceRateLimit(services, "recoveries", network);
        throw error;
      },
    );
    return { player: presentPlayer(player), token };
  },

  async keepSession(_, { caller, token, cookie }) {
    const player = presentPlayer(await caller);
    cookie.set(token);
    return { player };
  },

  async restoreSession({ store }, { cookie }) {
    const { token } = cookie;
    if (token === "") return { credentials: null };
    return { credentials: { player: presentPlayer(await authenticate(store, token)), token } };
  },

  forgetSession(_, { cookie }) {
    cookie.set(null);
    return Promise.resolve(undefined);
  },

  me: async (_, { caller }) => ({ player: presentPlayer(await caller) }),

  async rename({ store }, { caller, body }) {
    const { id } = await caller;
    const name = await acceptName(body.name);
    return {
      player: presentPlayer(await changePlayer(store, id, (player) => ({ ...player, name }))),
    };
  },

  async newRecoveryCode({ store }, { caller, token, body }) {
    const { id } = await caller;
    const code = codeFor(token, body.requestId);
    if (!body.preview)
      await replaceRecoveryCode(store, id, token, code, body.signOutOthers ?? false);
    return { code };
  },
};

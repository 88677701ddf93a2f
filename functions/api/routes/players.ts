import { enforceRateLimit } from "../../platform/rate-limits.ts";
import type { Routes } from "../router.ts";
import { randomId } from "../../base/ids.ts";
import { Problem } from "../../base/problem.ts";
import { statsOf } from "../../account/stats.ts";
import { erasePlayer } from "../../account/erase.ts";
import { reportName } from "../../account/reports.ts";
import { chooseListing } from "../../boards/listing.ts";
import { countNewPlayer } from "../../results/figures.ts";
import { acceptName, madeUpName } from "../../players/names.ts";
import {
  markDeleted,
  changePlayer,
  playerAt,
  presentPlayer,
  type Player,
} from "../../players/player.ts";
import { exportPage, profileOf } from "../../account/profile.ts";
import { codeFor, recoverPlayer, recoveryAt, replaceRecoveryCode } from "../../players/recovery.ts";
import { newToken, withToken } from "../../players/tokens.ts";

export const playerRoutes: Routes<
  | "createPlayer"
  | "recover"
  | "me"
  | "rename"
  | "setListing"
  | "reportName"
  | "deleteMe"
  | "profile"
  | "stats"
  | "newRecoveryCode"
  | "exportData"
> = {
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

  me: async (_, { caller }) => ({ player: presentPlayer(await caller) }),

  async rename({ store }, { caller, body }) {
    const { id } = await caller;
    const name = await acceptName(body.name);
    return {
      player: presentPlayer(await changePlayer(store, id, (player) => ({ ...player, name }))),
    };
  },

  async setListing({ store }, { caller, body: { unlisted } }) {
    await chooseListing(store, (await caller).id, unlisted);
    return { unlisted };
  },

  async reportName(services, { caller, body, network }) {
    await enforceRateLimit(services, "reports", network);
    await reportName(services, body, await caller);
    return undefined;
  },

  async deleteMe(services, { caller, cookie }) {
    const { id, recovery } = await caller;
    if (recovery) await services.store.remove(recoveryAt(recovery));
    await markDeleted(services.store, id, services.now());
    cookie.set(null);
    await erasePlayer(services, id).catch((error: unknown) =>
      services.log.error("Erasing a player is left to the sweeper", error),
    );
    return undefined;
  },

  profile: async (services, { caller }) => profileOf(services, await caller),

  stats: async ({ store }, { caller }) => statsOf(store, await caller),

  async newRecoveryCode({ store }, { caller, token, body }) {
    const { id } = await caller;
    const code = codeFor(token, body.requestId);
    if (!body.preview)
      await replaceRecoveryCode(store, id, token, code, body.signOutOthers ?? false);
    return { code };
  },

  exportData: async (services, { caller, query }) =>
    exportPage(services, await caller, query.cursor),
};

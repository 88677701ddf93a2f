import type { PLAYER_ROUTES } from "#api/players/routes.ts";
import { signUp } from "../../account/sign-up.ts";
import { problem, Problem } from "../../base/problem.ts";
import { forgetNamesOf } from "../../parties/names.ts";
import { enforceRateLimit } from "../../platform/rate-limits.ts";
import { acceptName, madeUpName } from "../../players/names.ts";
import {
  addPasskey,
  optionsToAdd,
  optionsToSignIn,
  presentPasskeys,
  removePasskey,
  signIn,
} from "../../players/passkeys.ts";
import { changePlayer, presentPlayer } from "../../players/player.ts";
import { codeFor, recoverPlayer, replaceRecoveryCode } from "../../players/recovery.ts";
import { authenticate } from "../../players/tokens.ts";
import type { RouteHandlers } from "../router.ts";

export const playerHandlers: RouteHandlers<typeof PLAYER_ROUTES> = {
  async createPlayer(services, { body, network, language }) {
    const name = body.name === undefined ? madeUpName(language) : await acceptName(body.name);
    const { player, token } = await signUp(services, name, network);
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
    const renamed = await changePlayer(store, id, (player) => ({ ...player, name }));
    await forgetNamesOf(store, id);
    return { player: presentPlayer(renamed) };
  },

  async newRecoveryCode({ store }, { caller, token, body }) {
    const { id } = await caller;
    const code = codeFor(token, body.requestId);
    if (!body.preview)
      await replaceRecoveryCode(store, id, token, code, body.signOutOthers ?? false);
    return { code };
  },

  passkeyOrigin: (_, { siteUrl }) =>
    Promise.resolve({ origin: siteUrl === undefined ? null : siteAt(siteUrl).origin }),

  newPasskeyOptions: async (services, { caller, siteUrl }) => ({
    ...(await optionsToAdd(services, siteAt(siteUrl), await caller)),
  }),

  async addPasskey(services, { caller, token, body, siteUrl }) {
    const player = await addPasskey(services, siteAt(siteUrl), await caller, token, body);
    return { passkeys: presentPasskeys(player) };
  },

  async removePasskey({ store }, { caller, token, params }) {
    await removePasskey(store, (await caller).id, token, params.id);
    return undefined;
  },

  signInOptions: async (services, { siteUrl }) => ({
    ...(await optionsToSignIn(services, siteAt(siteUrl))),
  }),

  async signIn(services, { body, siteUrl }) {
    const { player, token } = await signIn(services, siteAt(siteUrl), body);
    return { player: presentPlayer(player), token };
  },
};

function siteAt(siteUrl: string | undefined): URL {
  if (siteUrl === undefined) throw problem("bad-passkey/site");
  return new URL(siteUrl);
}

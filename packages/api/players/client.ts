import { withRequestId } from "../random-id.ts";
import type { Methods } from "../transport.ts";
import type { NewPasskey, PasskeyAnswer } from "./passkeys.ts";
import type { NewRecoveryCode } from "./schemas.ts";

export const playerMethods = ((call) => ({
  createPlayer: (name?: string) => call("POST /api/players", { body: { name }, anonymous: true }),
  recover: (code: string) => call("POST /api/recoveries", { body: { code }, anonymous: true }),
  /** In a browser, these back the token with a cookie, read it back, and remove it. */
  keepSession: async () => (await call("POST /api/session", { keepalive: true })).player,
  restoreSession: async () =>
    (await call("POST /api/session/restore", { anonymous: true })).credentials,
  forgetSession: () => call("DELETE /api/session", { keepalive: true, anonymous: true }),
  me: async () => (await call("GET /api/me")).player,
  rename: async (name: string) => (await call("PATCH /api/me", { body: { name } })).player,
  newRecoveryCode: async (options: NewRecoveryCode = {}) =>
    (await call("POST /api/me/recovery-code", { body: withRequestId(options) })).code,
  passkeyOrigin: () => call("GET /api/passkeys/origin", { anonymous: true }),
  newPasskeyOptions: () => call("POST /api/me/passkeys/options"),
  addPasskey: (body: NewPasskey) => call("POST /api/me/passkeys", { body }),
  removePasskey: (id: string) => call("DELETE /api/me/passkeys/{id}", { id }),
  signInOptions: () => call("POST /api/passkeys/options", { anonymous: true }),
  signIn: (answer: PasskeyAnswer) =>
    call("POST /api/passkeys/sign-in", { body: withRequestId(answer), anonymous: true }),
})) satisfies Methods;

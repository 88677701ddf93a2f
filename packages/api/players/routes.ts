import * as v from "valibot";
import { route } from "../route.ts";
import {
  creationOptionsSchema,
  newPasskeySchema,
  passkeyAnswerSchema,
  passkeySchema,
  requestOptionsSchema,
} from "./passkeys.ts";
import { credentialsSchema, newRecoveryCodeSchema, playerSchema } from "./schemas.ts";

const meSchema = v.object({ player: playerSchema });
const recoveryCodeSchema = v.object({ code: v.string() });

export const PLAYER_ROUTES = {
  createPlayer: route("POST /api/players", {
    summary: "Make a player. A friendly name is made up if none is given",
    token: "none",
    body: v.object({ name: v.optional(v.string()) }),
    reply: credentialsSchema,
    status: 201,
  }),
  recover: route("POST /api/recoveries", {
    summary: "Trade a recovery code for a token on this device",
    token: "none",
    body: recoveryCodeSchema,
    reply: credentialsSchema,
    status: 201,
  }),
  keepSession: route("POST /api/session", {
    summary: "For a browser: keep the caller's token in a cookie that no other route reads",
    reply: meSchema,
  }),
  restoreSession: route("POST /api/session/restore", {
    summary: "For a browser: the token in that cookie, if it has one",
    token: "none",
    reply: v.object({ credentials: v.nullable(credentialsSchema) }),
  }),
  forgetSession: route("DELETE /api/session", {
    summary: "For a browser: remove that cookie",
    token: "none",
    status: 204,
  }),
  me: route("GET /api/me", { summary: "The caller", reply: meSchema }),
  rename: route("PATCH /api/me", {
    summary: "Rename the caller",
    body: v.object({ name: v.string() }),
    reply: meSchema,
  }),
  newRecoveryCode: route("POST /api/me/recovery-code", {
    summary: "Make a recovery code, in place of any earlier one",
    body: newRecoveryCodeSchema,
    reply: recoveryCodeSchema,
    status: 201,
  }),
  passkeyOrigin: route("GET /api/passkeys/origin", {
    summary: "The one address at which the site takes passkeys, if there is one",
    token: "none",
    reply: v.object({ origin: v.nullable(v.string()) }),
  }),
  newPasskeyOptions: route("POST /api/me/passkeys/options", {
    summary: "WebAuthn's options for making a passkey",
    reply: creationOptionsSchema,
  }),
  addPasskey: route("POST /api/me/passkeys", {
    summary: "Keep the passkey that was made with those options",
    body: newPasskeySchema,
    reply: v.object({ passkeys: v.array(passkeySchema) }),
    status: 201,
  }),
  removePasskey: route("DELETE /api/me/passkeys/{id}", {
    summary: "Remove one of the caller's passkeys",
    status: 204,
  }),
  signInOptions: route("POST /api/passkeys/options", {
    summary: "WebAuthn's options for signing in with a passkey",
    token: "none",
    reply: requestOptionsSchema,
  }),
  signIn: route("POST /api/passkeys/sign-in", {
    summary: "Trade a passkey's answer to those options for a token on this device",
    token: "none",
    body: passkeyAnswerSchema,
    reply: credentialsSchema,
    status: 201,
  }),
};

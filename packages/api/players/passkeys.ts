// WebAuthn's own JSON, as much of it as is used, with bytes in base64url.
import * as v from "valibot";
import { requestIdSchema } from "../fields.ts";

export const passkeySchema = v.object({
  id: v.string(),
  /** The only domain at which it works. */
  domain: v.string(),
  createdAt: v.string(),
  lastUsedAt: v.nullable(v.string()),
});
export type Passkey = v.InferOutput<typeof passkeySchema>;

const type = v.literal("public-key");

export const creationOptionsSchema = v.looseObject({
  challenge: v.string(),
  rp: v.object({ id: v.optional(v.string()), name: v.string() }),
  user: v.object({ id: v.string(), name: v.string(), displayName: v.string() }),
  pubKeyCredParams: v.array(v.object({ type, alg: v.number() })),
});

export const requestOptionsSchema = v.looseObject({
  challenge: v.string(),
  rpId: v.optional(v.string()),
});

const credential = { id: v.string(), rawId: v.string(), type };

export const newPasskeySchema = v.object({
  ...credential,
  response: v.object({ clientDataJSON: v.string(), attestationObject: v.string() }),
});
export type NewPasskey = v.InferOutput<typeof newPasskeySchema>;

export const passkeyAnswerSchema = v.object({
  ...credential,
  response: v.object({
    clientDataJSON: v.string(),
    authenticatorData: v.string(),
    signature: v.string(),
    userHandle: v.optional(v.string()),
  }),
  /** With the same id, an answer whose reply was lost can be sent again for a minute. */
  requestId: v.optional(requestIdSchema),
});
export type PasskeyAnswer = v.InferOutput<typeof passkeyAnswerSchema>;

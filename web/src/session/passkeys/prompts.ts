// The browser's own prompts. Only an `import()` may lead here, once a button has been pressed.
import { startAuthentication, startRegistration, WebAuthnError } from "@simplewebauthn/browser";
import type { Credentials } from "#api";
import * as t from "#text/session-passkeys";
import { api } from "#web/platform/api.ts";
import { Interrupted } from "#web/platform/loading/faults.ts";
import { asPlayer } from "../session.svelte.ts";

/** A browser gives the first for a prompt that was cancelled, or ran out of time. */
const CANCELLED = ["NotAllowedError", "AbortError"];

/** False if this device had one of the player's already. */
export async function makePasskey(): Promise<boolean> {
  const optionsJSON = await asPlayer(() => api.newPasskeyOptions());
  const made = await startRegistration({ optionsJSON }).catch((error: unknown) =>
    error instanceof WebAuthnError && error.code === "ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED"
      ? null
      : notMade(error),
  );
  if (made) await asPlayer(() => api.addPasskey(made));
  return made !== null;
}

export async function usePasskey(): Promise<Credentials> {
  const optionsJSON = await api.signInOptions();
  // A browser won't say whether the prompt was closed, or had no passkey to offer.
  const answer = await startAuthentication({ optionsJSON }).catch((cause: unknown) => {
    throw new Error(t.noneUsed(), { cause });
  });
  return api.signIn(answer);
}

function notMade(cause: unknown): never {
  const isCancelled = cause instanceof Error && CANCELLED.includes(cause.name);
  throw isCancelled ? new Interrupted("The prompt was closed.") : new Error(t.notMade(), { cause });
}

// The browser's own prompts. Only an `import()` may lead here, once a button has been pressed.
import { startAuthentication, startRegistration, WebAuthnError } from "@simplewebauthn/browser";
import type { Credentials } from "#api";
import { api } from "#web/platform/api.ts";
import { Interrupted } from "#web/platform/loading/faults.ts";
import { asPlayer } from "../session.svelte.ts";

/** A browser gives the first for a prompt that was cancelled, ran out of time, or found no passkey. */
const CANCELLED = ["NotAllowedError", "AbortError"];

/** False if this device had one of the player's already. */
export async function makePasskey(): Promise<boolean> {
  const optionsJSON = await asPlayer(() => api.newPasskeyOptions());
  const made = await startRegistration({ optionsJSON }).catch((error: unknown) =>
    error instanceof WebAuthnError && error.code === "ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED"
      ? null
      : failed(error, "This device couldn’t make a passkey. Use a recovery code instead."),
  );
  if (made) await asPlayer(() => api.addPasskey(made));
  return made !== null;
}

export async function usePasskey(): Promise<Credentials> {
  const optionsJSON = await api.signInOptions();
  const answer = await startAuthentication({ optionsJSON }).catch((error: unknown) =>
    failed(error, "This device couldn’t use a passkey. Try a recovery code instead."),
  );
  return api.signIn(answer);
}

function failed(cause: unknown, sentence: string): never {
  const isCancelled = cause instanceof Error && CANCELLED.includes(cause.name);
  throw isCancelled ? new Interrupted("The prompt was closed.") : new Error(sentence, { cause });
}

// All that calls SimpleWebAuthn. It is large, so only an `import()` may lead here.
import {
  generateAuthenticationOptions,
  generateRegistrationOptions,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
} from "@simplewebauthn/server";
import {
  decodeAttestationObject,
  decodeClientDataJSON,
  isoBase64URL,
  isoCBOR,
} from "@simplewebauthn/server/helpers";
import type { NewPasskey, PasskeyAnswer } from "#api/players/passkeys.ts";
import { problem, Problem } from "../base/problem.ts";
import { CHALLENGE_LIFE } from "./passkey-challenges.ts";
import type { Player, StoredPasskey } from "./player.ts";

/** ES256 and RS256, of which every authenticator has one. */
const ALGORITHMS = [-7, -257];

/** WebAuthn's limit on an id, and room for any real key. Every request of the player reads both. */
const MAX_BYTES = 1023;

/** A prompt ends first, so that an answer given in time is never stale. */
const PROMPT_MS = 0.8 * CHALLENGE_LIFE;

export function creationOptions(
  site: URL,
  challenge: string,
  { id, name, passkeys = [] }: Player,
): Promise<PublicKeyCredentialCreationOptionsJSON> {
  return generateRegistrationOptions({
    rpID: site.hostname,
    rpName: site.hostname,
    userID: new TextEncoder().encode(id),
    userName: name,
    userDisplayName: name,
    challenge,
    timeout: PROMPT_MS,
    excludeCredentials: passkeys.map((passkey) => ({ id: passkey.id })),
    authenticatorSelection: { residentKey: "required", userVerification: "preferred" },
    supportedAlgorithmIDs: ALGORITHMS,
  });
}

export function requestOptions(
  site: URL,
  challenge: string,
): Promise<PublicKeyCredentialRequestOptionsJSON> {
  return generateAuthenticationOptions({ rpID: site.hostname, challenge, timeout: PROMPT_MS });
}

/** The challenge that an answer says it is to. Only the checks below show that it is. */
export function challengeIn(site: URL, { response }: NewPasskey | PasskeyAnswer): Promise<string> {
  return orRefused(() => {
    const { origin, challenge } = decodeClientDataJSON(response.clientDataJSON);
    if (origin !== site.origin) throw problem("bad-passkey/site");
    return isoBase64URL.toUTF8String(challenge);
  });
}

export function checkNewPasskey(
  site: URL,
  challenge: string,
  answer: NewPasskey,
): Promise<Pick<StoredPasskey, "id" | "publicKey" | "counter">> {
  return orRefused(async () => {
    const attestationObject = withoutStatement(answer.response.attestationObject);
    const { registrationInfo } = await verifyRegistrationResponse({
      ...expected(site, challenge),
      response: {
        ...answer,
        response: { ...answer.response, attestationObject },
        clientExtensionResults: {},
      },
      supportedAlgorithmIDs: ALGORITHMS,
    });
    if (!registrationInfo) throw problem("bad-passkey");
    const { id, publicKey, counter } = registrationInfo.credential;
    const sizes = [isoBase64URL.toBuffer(id).length, publicKey.length];
    if (sizes.some((size) => size === 0 || size > MAX_BYTES)) throw problem("bad-passkey");
    return { id, publicKey: isoBase64URL.fromBuffer(publicKey), counter };
  });
}

/** Gives the passkey's new counter, which must have risen unless it is always 0. */
export function checkAnswer(
  site: URL,
  challenge: string,
  answer: PasskeyAnswer,
  { id, publicKey, counter }: StoredPasskey,
): Promise<number> {
  return orRefused(async () => {
    const { verified, authenticationInfo } = await verifyAuthenticationResponse({
      ...expected(site, challenge),
      response: { ...answer, clientExtensionResults: {} },
      credential: { id, publicKey: isoBase64URL.toBuffer(publicKey), counter },
    });
    if (!verified) throw problem("bad-passkey");
    return authenticationInfo.newCounter;
  });
}

interface Expected {
  readonly expectedChallenge: string;
  readonly expectedOrigin: string;
  readonly expectedRPID: string;
  readonly requireUserVerification: boolean;
}

function expected(site: URL, challenge: string): Expected {
  return {
    expectedChallenge: isoBase64URL.fromUTF8String(challenge),
    expectedOrigin: site.origin,
    expectedRPID: site.hostname,
    requireUserVerification: false,
  };
}

/** Any make of authenticator will do, and to check one would fetch addresses that the caller wrote. */
function withoutStatement(attestationObject: string): string {
  const authData = decodeAttestationObject(isoBase64URL.toBuffer(attestationObject)).get(
    "authData",
  );
  const bare = new Map<string, string | Uint8Array | Map<string, never>>([
    ["fmt", "none"],
    ["attStmt", new Map<string, never>()],
    ["authData", authData],
  ]);
  return isoBase64URL.fromBuffer(isoCBOR.encode(bare));
}

/** The library throws at whatever is wrong with an answer, in words that quote it. */
async function orRefused<T>(check: () => T | Promise<T>): Promise<T> {
  try {
    return await check();
  } catch (error) {
    throw error instanceof Problem ? error : problem("bad-passkey");
  }
}

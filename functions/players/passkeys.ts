// A player's passkeys are on their own item. Each holds the player's id, so one read finds it.
import type {
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
} from "@simplewebauthn/server";
import type { NewPasskey, Passkey, PasskeyAnswer } from "#api/players/passkeys.ts";
import { digest, isId, randomId } from "../base/ids.ts";
import { problem } from "../base/problem.ts";
import { isoTime, SECOND } from "../base/time.ts";
import type { Services } from "../platform/services.ts";
import type { Store } from "../store/store.ts";
import { update } from "../store/update.ts";
import { findSpent, newChallenge, openChallenge, seal, spend } from "./passkey-challenges.ts";
import { changePlayer, playerAt, unlessDeleted, type Player } from "./player.ts";
import { checkToken, newToken, withToken } from "./tokens.ts";

const MAX_PASSKEYS = 5;

/** How long a sign-in whose reply was lost can be sent again. */
const RETRY_WITHIN = 60 * SECOND;

const TO_SIGN_IN = "sign in";
const toAddFor = ({ id }: Player): string => `add for ${id}`;

export async function optionsToAdd(
  services: Services,
  site: URL,
  player: Player,
): Promise<PublicKeyCredentialCreationOptionsJSON> {
  // Said before the prompt, so that no device is left with a passkey that the site refused.
  refuseIfFull(player);
  const { creationOptions } = await import("./webauthn.ts");
  return creationOptions(site, newChallenge(services, toAddFor(player)), player);
}

/** The token is checked again in the write, since its device may have been signed out meanwhile. */
export async function addPasskey(
  services: Services,
  site: URL,
  caller: Player,
  token: string,
  answer: NewPasskey,
): Promise<Player> {
  const { challengeIn, checkNewPasskey } = await import("./webauthn.ts");
  const text = await challengeIn(site, answer);
  const challenge = openChallenge(services, toAddFor(caller), text);
  const key = await checkNewPasskey(site, text, answer);

  return changePlayer(services.store, caller.id, (player) => {
    const { passkeys = [] } = checkToken(token, player);
    const known = passkeys.find(({ id }) => id === key.id);
    if (known?.publicKey === key.publicKey && findSpent(player, challenge)) return player;
    if (known) throw problem("bad-passkey");
    refuseIfFull(player);
    const now = services.now();
    const passkey = { ...key, domain: site.hostname, createdAt: now, lastUsedAt: null };
    return { ...spend(player, challenge, now), passkeys: [...passkeys, passkey] };
  });
}

export function removePasskey(
  store: Store,
  playerId: string,
  token: string,
  passkeyId: string,
): Promise<Player> {
  return changePlayer(store, playerId, (player) => ({
    ...player,
    passkeys: checkToken(token, player).passkeys?.filter(({ id }) => id !== passkeyId),
  }));
}

export async function optionsToSignIn(
  services: Services,
  site: URL,
): Promise<PublicKeyCredentialRequestOptionsJSON> {
  const { requestOptions } = await import("./webauthn.ts");
  return requestOptions(site, newChallenge(services, TO_SIGN_IN));
}

/** The passkey is checked in the write that adds the token, so that one just removed gives none. */
export async function signIn(
  services: Services,
  site: URL,
  answer: PasskeyAnswer,
): Promise<{ player: Player; token: string }> {
  const { challengeIn, checkAnswer } = await import("./webauthn.ts");
  const text = await challengeIn(site, answer);
  const challenge = openChallenge(services, TO_SIGN_IN, text);
  const { response, requestId = randomId() } = answer;
  const playerId = Buffer.from(response.userHandle ?? "", "base64url").toString();
  if (!isId(playerId)) throw problem("no-such-passkey");
  const token = newToken(playerId, seal(services, "token", response.signature, requestId));

  const { after } = await update(services.store, playerAt(playerId), async (data) => {
    const player = unlessDeleted(data);
    const passkey = player?.passkeys?.find(({ id }) => id === answer.id);
    if (!player || !passkey) throw problem("no-such-passkey");

    const now = services.now();
    const spent = findSpent(player, challenge);
    if (spent && now < spent.at + RETRY_WITHIN && player.tokens.includes(digest(token)))
      return player;
    const signedIn = withToken(spend(player, challenge, now), token);
    const counter = await checkAnswer(site, text, answer, passkey);
    const used = { ...passkey, counter, lastUsedAt: now };
    return { ...signedIn, passkeys: player.passkeys?.map((it) => (it === passkey ? used : it)) };
  });
  return { player: after, token };
}

export function presentPasskeys({ passkeys = [] }: Player): Passkey[] {
  return passkeys.map(({ id, domain, createdAt, lastUsedAt }) => ({
    id,
    domain,
    createdAt: isoTime(createdAt),
    lastUsedAt: lastUsedAt === null ? null : isoTime(lastUsedAt),
  }));
}

function refuseIfFull({ passkeys = [] }: Player): void {
  if (passkeys.length >= MAX_PASSKEYS) throw problem("too-many-passkeys", { most: MAX_PASSKEYS });
}

import { createHmac } from "node:crypto";
import { capitals, range } from "#rules";
import { digest, randomId } from "../base/ids.ts";
import { problem } from "../base/problem.ts";
import { allDone } from "../base/tasks.ts";
import type { Address, Store } from "../store/store.ts";
import { changePlayer, type Player } from "./player.ts";
import { checkToken, newToken, withToken } from "./tokens.ts";

/** Crockford's base 32, which has no two characters that look alike. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUPS = 5;
const GROUP_LENGTH = 4;

/** Only a pointer: a code is good while its digest is the one in the player's own item. */
export const recoveryAt = (codeDigest: string): Address<{ readonly playerId: string }> => ({
  pk: `recovery#${codeDigest}`,
  sk: "recovery",
});

/** As secret as the token. A request that is sent again gives the same code. */
export function codeFor(token: string, requestId = randomId()): string {
  const bytes = createHmac("sha256", token).update(`recovery ${requestId}`).digest();
  const characters = Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length));
  return range(GROUPS)
    .map((group) => characters.slice(group * GROUP_LENGTH, (group + 1) * GROUP_LENGTH).join(""))
    .join("-");
}

/** The token is checked again in the write, since its device may have been signed out meanwhile. */
export async function replaceRecoveryCode(
  store: Store,
  playerId: string,
  token: string,
  code: string,
  signOutOthers: boolean,
): Promise<void> {
  const recovery = digest(tidy(code));

  const replaced = new Set<string>();
  await store.put(recoveryAt(recovery), { playerId });
  await changePlayer(store, playerId, (player) => {
    const { recovery: old } = checkToken(token, player);
    if (old !== null && old !== recovery) replaced.add(old);
    // A thief may have added a passkey, and nothing tells theirs from the player's own.
    const alone = { tokens: [digest(token)], passkeys: undefined };
    return { ...player, recovery, ...(signOutOthers && alone) };
  });
  await allDone([...replaced].map((old) => store.remove(recoveryAt(old))));
}

/** The code is checked in the write that adds the token, so that one just replaced gives none. */
export async function recoverPlayer(
  store: Store,
  typed: string,
): Promise<{ player: Player; token: string }> {
  const code = tidy(typed);
  if (code.length !== GROUPS * GROUP_LENGTH) {
    throw problem("bad-recovery-code", { length: GROUPS * GROUP_LENGTH, typed: code.length });
  }
  const pointer = await store.get(recoveryAt(digest(code)));
  if (!pointer) throw problem("no-such-recovery-code");

  const token = newToken(pointer.data.playerId);
  const player = await changePlayer(store, pointer.data.playerId, (current) => {
    if (current.recovery !== digest(code)) throw problem("no-such-recovery-code");
    return withToken(current, token);
  });
  return { player, token };
}

function tidy(typed: string): string {
  return capitals(typed.normalize("NFKC"))
    .replace(/[\s\p{Pd}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
}

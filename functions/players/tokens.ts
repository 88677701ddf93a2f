import { digest, isId, randomId } from "../base/ids.ts";
import { problem } from "../base/problem.ts";
import type { Reading, Store } from "../store/store.ts";
import { unlessDeleted, playerAt, type Player } from "./player.ts";

const SECRET_BYTES = 24;
const MAX_DEVICES = 20;

/** It starts with the player's id, so that one read finds its owner. */
export function newToken(playerId: string, secret = randomId(SECRET_BYTES)): string {
  return `${playerId}.${secret}`;
}

export function withToken(player: Player, token: string): Player {
  const tokens = new Set([...player.tokens, digest(token)]);
  return { ...player, tokens: [...tokens].slice(-MAX_DEVICES) };
}

/** A read that lags may not know a new token yet, so only a fresh one can refuse it. */
export async function authenticate(store: Store, token: string, how?: Reading): Promise<Player> {
  if (token === "") throw problem("no-token");
  const [id = ""] = token.split(".");
  const found = isId(id) ? (await store.get(playerAt(id), how))?.data : undefined;
  const player = unlessDeleted(found);
  if (how?.mayLag && !player?.tokens.includes(digest(token))) return authenticate(store, token);
  if (found && !player) throw problem("player-deleted");
  return checkToken(token, player);
}

export function checkToken(token: string, player: Player | undefined): Player {
  if (player?.tokens.includes(digest(token))) return player;
  throw problem("bad-token");
}

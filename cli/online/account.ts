import { ApiError, type Client, type Player } from "#api";
import type { Host } from "../host.ts";
import { say } from "../screen/output.ts";
import { clientFor } from "./site.ts";
import { readToken, saveToken } from "./tokens.ts";

/** This user's player on one site. */
export interface Account {
  readonly origin: string;
  readonly client: Client;
  readonly player: Player;
}

/** The saved player, if there is one and the site still knows them. */
export async function findAccount(origin: string, host: Host): Promise<Account | undefined> {
  const token = await readToken(host, origin);
  if (!token) return undefined;
  const client = clientFor(origin, host, token);
  try {
    return { origin, client, player: await client.me() };
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return undefined;
    throw error;
  }
}

/** The saved player or else a new one, going by `name` if that is given. */
export async function signIn(origin: string, host: Host, name?: string): Promise<Account> {
  const account = await findAccount(origin, host);
  if (account) {
    const isRenamed = name !== undefined && name !== account.player.name;
    return isRenamed ? { ...account, player: await account.client.rename(name) } : account;
  }
  const { player, token } = await clientFor(origin, host).createPlayer(name);
  await saveToken(host, origin, token);
  say(host, `You are new on ${origin}, as ${player.name}.${name ? "" : " --name changes that."}`);
  return { origin, player, client: clientFor(origin, host, token) };
}

/** For reading: as this site's player if there is one, since some games are shown only to them. */
export async function readerFor(origin: string, host: Host): Promise<Client> {
  return (
    (await findAccount(origin, host).catch(() => undefined))?.client ?? clientFor(origin, host)
  );
}

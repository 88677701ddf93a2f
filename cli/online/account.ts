import { ApiError, type Client, type Player } from "#api";
import type { Io } from "../io.ts";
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
export async function findAccount(origin: string, io: Io): Promise<Account | undefined> {
  const token = await readToken(io, origin);
  if (!token) return undefined;
  const client = clientFor(origin, io, token);
  try {
    return { origin, client, player: await client.me() };
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return undefined;
    throw error;
  }
}

/** The saved player or else a new one, going by `name` if that is given. */
export async function signIn(origin: string, io: Io, name?: string): Promise<Account> {
  const account = await findAccount(origin, io);
  if (account) {
    const isRenamed = name !== undefined && name !== account.player.name;
    return isRenamed ? { ...account, player: await account.client.rename(name) } : account;
  }
  const { player, token } = await clientFor(origin, io).createPlayer(name);
  await saveToken(io, origin, token);
  say(io, `You are new on ${origin}, as ${player.name}.${name ? "" : " --name changes that."}`);
  return { origin, player, client: clientFor(origin, io, token) };
}

/** For reading: as this site's player if there is one, since some games are shown only to them. */
export async function readerFor(origin: string, io: Io): Promise<Client> {
  return (await findAccount(origin, io).catch(() => undefined))?.client ?? clientFor(origin, io);
}

import type { DynamoDBClient, DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";
import dynalite from "dynalite";
import { Level } from "level";
import { HOUR, SECOND } from "#functions/base/time.ts";
import { createDynamoClient } from "#functions/platform/services.ts";
import { createStore } from "#functions/store/dynamo.ts";
import type { Store } from "#functions/store/store.ts";
import { safeStoreFolder } from "./data-folder.ts";
import { StartupError } from "./listen.ts";
import { keepPrivate } from "./private-files.ts";
import {
  listenPrivately,
  loopbackConfig,
  type PrivateAddress,
  type PrivatePort,
} from "./private-port.ts";
import { addressIn, leaveNote } from "./running-store.ts";
import { ensureTable } from "./table.ts";

export const LOCAL_TABLE = "parlour";

/**
 * The store shares the server's thread, so it is slow only when the server is. A timeout would fail
 * a request that was about to be answered, and trying again would add to the crowd.
 */
const WAIT_FOR_OWN_STORE = { socketAcquisitionWarningTimeout: HOUR };
/** Another process may have been stopped. */
const WAIT_FOR_SERVED_STORE = { requestTimeout: 30 * SECOND, throwOnRequestTimeout: true };

class FolderInUse extends StartupError {}

export interface LocalStore extends PrivatePort {
  readonly client: DynamoDBClient;
  readonly store: Store;
}

/** DynamoDB's own protocol on a private port, with no table yet. Without a folder, it keeps nothing. */
export async function startDynalite(folder?: string): Promise<PrivatePort> {
  const files = folder === undefined ? undefined : await checkedStore(folder);
  const port = await listenPrivately(dynalite({ path: files?.path, createTableMs: 0 }));
  return { ...port, close: () => port.close().finally(files?.release) };
}

export async function openLocalStore(folder?: string, now = Date.now): Promise<LocalStore> {
  const database = await startDynalite(folder);
  const client = clientAt(database, WAIT_FOR_OWN_STORE);
  await ensureTable(client, LOCAL_TABLE);
  const removeNote = folder === undefined ? undefined : await leaveNote(folder, database);
  return {
    ...database,
    client,
    store: createStore(client, LOCAL_TABLE, now),
    async close() {
      client.destroy();
      await removeNote?.();
      await database.close();
    },
  };
}

/** The store of the server that is running on this folder, or else the folder's own. */
export async function reachLocalStore(
  folder: string,
): Promise<Pick<LocalStore, "client" | "store" | "close"> & { readonly isServed: boolean }> {
  try {
    return { ...(await openLocalStore(folder)), isServed: false };
  } catch (error) {
    // A note that a killed server left behind is never read, since its folder is not in use.
    const address = error instanceof FolderInUse ? await addressIn(folder) : undefined;
    if (!address) throw error;
    const client = clientAt(address, WAIT_FOR_SERVED_STORE);
    return {
      client,
      store: createStore(client, LOCAL_TABLE, Date.now),
      isServed: true,
      close: () => Promise.resolve(client.destroy()),
    };
  }
}

function clientAt(
  address: PrivateAddress,
  requestHandler: DynamoDBClientConfig["requestHandler"],
): DynamoDBClient {
  // The pinned SDK supports Node 20. Its warning is about later releases.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  return createDynamoClient({ ...loopbackConfig(address), requestHandler });
}

/** Dynalite opens its folder in the background, and crashes the process if it can't. */
async function checkedStore(folder: string): Promise<{ path: string; release: () => void }> {
  let release: (() => void) | undefined;
  try {
    const path = safeStoreFolder(folder);
    release = keepPrivate(folder, path);
    const level = new Level(path);
    await level.open();
    await level.close();
    return { path, release };
  } catch (error) {
    release?.();
    if (error instanceof StartupError) throw error;
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw code === "LEVEL_LOCKED"
      ? new FolderInUse(
          `The data folder ${folder} is in use. Stop the other server, or choose another with --data.`,
        )
      : new StartupError(`The data folder ${folder} can't be opened: ${message}`);
  }
}

import { randomUUID } from "node:crypto";
import { actionHandlers } from "#functions/api/actions.ts";
import { createHttpHandler } from "#functions/api/router.ts";
import { leaderboardHandlers } from "#functions/api/routes/leaderboards.ts";
import { createSocketHandler } from "#functions/api/sockets.ts";
import { createSweepHandler } from "#functions/api/sweeper.ts";
import { createLog, type Log } from "#functions/base/log.ts";
import { HOUR } from "#functions/base/time.ts";
import { startBotThreads } from "#functions/platform/bot-threads.ts";
import { pausesReader } from "#functions/platform/pauses.ts";
import type { Services } from "#functions/platform/services.ts";
import { createSocketApi } from "#functions/platform/socket-api.ts";
import { LOCAL_TABLE, openLocalStore, type LocalStore } from "./database.ts";
import { createGateway } from "./gateway.ts";
import { newInvocation } from "./http-api.ts";
import { listen, type Listening } from "./listen.ts";
import { loopbackConfig } from "./private-port.ts";
import { trustedProxies } from "./proxies.ts";
import { originGiven } from "./site-url.ts";
import { startSocketGateway } from "./socket-gateway.ts";
import { deleteExpired } from "./time-to-live.ts";
import { keepUptime } from "./uptime.ts";

export { hasStore } from "./data-folder.ts";
export { LOCAL_TABLE, openLocalStore, reachLocalStore } from "./database.ts";
export { StartupError } from "./listen.ts";
export { keepUptime } from "./uptime.ts";

export interface LocalOptions {
  /** Any free port by default. */
  readonly port?: number;
  /** 127.0.0.1 by default. */
  readonly host?: string;
  /** The store's folder. Without one, nothing is kept. */
  readonly data?: string;
  /** The built site's folder. */
  readonly site?: string | undefined;
  /** Where players find the site, and so where passkeys work: `PARLOUR_URL`, or else localhost. */
  readonly siteUrl?: string;
  /** The built `bot-worker.ts`. Without it, bots think on the thread that serves requests. */
  readonly botWorker?: URL | undefined;
  readonly rateLimits?: boolean;
  /** The addresses or ranges of the proxies that may say whom a request is from. */
  readonly trustProxy?: readonly string[];
  /** By default, errors go to standard error. */
  readonly log?: Log;
  readonly now?: () => number;
  /** `fetch` by default. */
  readonly postPush?: Services["postPush"];
  /** `null` leaves it to the caller to sweep. */
  readonly sweepEveryMs?: number | null;
}

export interface LocalServer extends Listening {
  readonly database: LocalStore;
  readonly services: Services;
  sweep(): Promise<void>;
}

/** More often than on AWS, since here it is free. */
const SWEEP_EVERY_MS = 5000;

/** The sockets share this thread, so a message is late only because the server is busy. */
const TIME_TO_POST_MS = 30_000;

const errorLog = createLog((line) => line.level === "ERROR" && console.error(JSON.stringify(line)));

/** Runs the same handlers as AWS does, in this process, on an embedded store. */
export async function startLocal(options: LocalOptions = {}): Promise<LocalServer> {
  const { port, host, data, site, rateLimits = true, log = errorLog, now = Date.now } = options;
  const { sweepEveryMs = SWEEP_EVERY_MS } = options;
  const proxies = trustedProxies(options.trustProxy ?? []);
  const siteUrl = originGiven(options.siteUrl ?? process.env.PARLOUR_URL);

  const running = new Set<Promise<unknown>>();
  /** Closing waits for these, so that none finds the store gone. */
  function tracked<T>(invocation: Promise<T>): Promise<T> {
    running.add(invocation);
    return invocation.finally(() => running.delete(invocation));
  }
  const report = (error: unknown): void => log.error("A function failed", error);

  const database = await openLocalStore(data, now);
  let isClosing = false;
  // Closing drops every socket, and their watches expire by themselves.
  const sockets = await startSocketGateway(async (event) => {
    if (!isClosing) await tracked(functions.sockets(event, newInvocation())).catch(report);
  });
  const bots = options.botWorker && startBotThreads(options.botWorker);
  const { store } = database;
  const uptime =
    data === undefined ? undefined : await keepUptime({ store, now, log }, sweepEveryMs !== null);
  const readPauses = pausesReader(store, now);
  const services: Services = {
    store,
    async pauses() {
      await uptime?.catchUp();
      return readPauses();
    },
    sockets: createSocketApi(loopbackConfig(sockets.management), TIME_TO_POST_MS),
    postPush: options.postPush ?? fetch,
    now,
    playBots: bots?.playBots,
    log,
    tableName: LOCAL_TABLE,
    // No request knows it, so CloudFront's header for an address is never believed.
    originSecret: randomUUID(),
    rateLimits,
  };
  const functions = {
    actions: createHttpHandler(services, actionHandlers),
    leaderboards: createHttpHandler(services, leaderboardHandlers),
    sockets: createSocketHandler(services),
    sweeper: createSweepHandler(services),
  };
  const server = createGateway({
    actions: (...call) => tracked(functions.actions(...call)),
    leaderboards: (...call) => tracked(functions.leaderboards(...call)),
    sockets,
    site,
    siteUrl,
    proxies,
    log,
  });

  async function closeBackEnd(): Promise<void> {
    isClosing = true;
    await uptime?.stop();
    while (running.size > 0) await Promise.allSettled(running);
    await bots?.close();
    await sockets.close();
    await database.close();
  }

  const gateway = await listen(server, port, host).catch(async (error: unknown) => {
    await closeBackEnd();
    throw error;
  });

  const sweep = (): Promise<void> => tracked(functions.sweeper({}, newInvocation()));
  let sweeping: Promise<void> | undefined;
  /** A second sweep would race the first for the same items, and slow a slow machine further. */
  const sweepIfIdle = (): void =>
    void (sweeping ??= sweep()
      .catch(report)
      .finally(() => (sweeping = undefined)));
  const expire = (): void =>
    void tracked(deleteExpired(database.client, LOCAL_TABLE, now(), () => isClosing)).catch(report);
  const timers: NodeJS.Timeout[] = [];
  if (sweepEveryMs !== null) {
    expire();
    timers.push(setInterval(expire, HOUR));
    timers.push(setInterval(sweepIfIdle, sweepEveryMs));
  }
  return {
    url: gateway.url,
    database,
    services,
    sweep,
    async close() {
      timers.forEach(clearInterval);
      await Promise.all([gateway.close(), closeBackEnd()]);
    },
  };
}

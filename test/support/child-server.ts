// The local runner in a process of its own, so that it can be killed, and timed from outside.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { PrivateAddress } from "#infra/local/private-port.ts";
import { clockVariables } from "./midday.js";

export async function startChildServer(data: string, port = 0) {
  const child = fork(new URL("child-main.ts", import.meta.url), [data, String(port)], {
    execArgv: ["--import", "tsx", "--expose-gc"],
    env: { ...process.env, ...clockVariables },
  });
  const exited = once(child, "exit");
  const next = async () => {
    const died = exited.then(([code]) =>
      Promise.reject(new Error(`The server exited with ${code}.`)),
    );
    return (await Promise.race([once(child, "message"), died]))[0];
  };
  const addresses: { url: string; database: PrivateAddress; floorUrl: string } = await next();
  return {
    ...addresses,
    /** Bytes in use after a garbage collection. */
    memory(): Promise<NodeJS.MemoryUsage> {
      child.send("memory");
      return next();
    },
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

export async function inTemporaryFolder<T>(action: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "parlour-"));
  try {
    return await action(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** A child server on a new data folder, for as long as `action` runs. */
export function withChildServer<T>(
  action: (server: Awaited<ReturnType<typeof startChildServer>>) => Promise<T>,
) {
  return inTemporaryFolder(async (data) => {
    const server = await startChildServer(data);
    try {
      return await action(server);
    } finally {
      await server.kill();
    }
  });
}

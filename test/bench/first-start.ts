// From `git clone` to the first page of `npm start`. It clones what is committed, and needs the registry.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { plainEnvironment, shell } from "#test/support/processes.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET_S = 25;
const LIMIT_MS = 5 * 60_000;

/** Each step, and the line of output with which it begins. */
const STEPS = [
  ["install", /^Installing packages/],
  ["generate", /^Generating/],
  ["build and start", /^Building the site/],
] as const;

/** When each step began, and last when the first page came. */
type Moments = [step: string, at: number][];

async function start(cwd: string, env: NodeJS.ProcessEnv): Promise<Moments> {
  const moments: Moments = [["npm", performance.now()]];
  const npm = spawn("npm start -- --port 0 2>&1", { cwd, env, shell: true, detached: true });
  const closed = once(npm, "close");
  const stop = () => process.kill(-npm.pid!, "SIGINT");
  const limit = setTimeout(stop, LIMIT_MS);
  // In a group of its own, it would outlive a Ctrl-C.
  process.once("SIGINT", stop);
  const lines: string[] = [];
  try {
    for await (const line of createInterface({ input: npm.stdout })) {
      lines.push(line);
      const [step] = STEPS.find(([, begins]) => begins.test(line)) ?? [];
      if (step) moments.push([step, performance.now()]);
      const url = /ready at (\S+)/.exec(line)?.[1];
      if (!url) continue;
      moments.push(["first page", performance.now()]);
      await firstPage(url).finally(stop);
      return [...moments, ["end", performance.now()]];
    }
    throw new Error(`The server never became ready.\n${lines.join("\n")}`);
  } finally {
    clearTimeout(limit);
    process.off("SIGINT", stop);
    npm.stdout.resume();
    await closed;
  }
}

async function firstPage(url: string): Promise<void> {
  const response = await fetch(url, { signal: AbortSignal.timeout(LIMIT_MS) });
  await response.text();
  if (!response.ok) throw new Error(`The first page gave ${response.status}.`);
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

export async function run(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "parlour-first-start-"));
  const [clone, temporary] = [join(scratch, "clone"), join(scratch, "tmp")];
  mkdirSync(temporary);
  // As on a new machine: tsx and Node keep their caches in the temporary folder.
  const env = plainEnvironment({ npm_config_cache: join(scratch, "cache"), TMPDIR: temporary });
  try {
    console.log(`npm's cache is empty. The load average is ${loadavg()[0]!.toFixed(1)}.`);
    const began = performance.now();
    await shell(`git clone -q 'file://${ROOT}' clone`, scratch);
    const moments: Moments = [["clone", began], ...(await start(clone, env))];
    for (const [index, [, ended]] of moments.slice(1).entries()) {
      const [step, at] = moments[index]!;
      console.log(`${step}: ${seconds(ended - at)}`);
    }
    const total = moments.at(-1)![1] - began;

    const floorBegan = performance.now();
    await shell("../node_modules/.bin/vite build", join(clone, "web"), env);
    const floor = performance.now() - floorBegan;
    const verdict = total <= TARGET_S * 1000 ? "within" : "OVER";
    console.log(`In all: ${seconds(total)} (${verdict} ${TARGET_S})`);
    console.log(
      `That is ${(total / floor).toFixed(1)} times Vite's build alone, ${seconds(floor)}.`,
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

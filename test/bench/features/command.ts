import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";

const PROBE = new URL("probe.js", import.meta.url).href;

/** Runs Node in a folder, which also keeps its tokens. Each time is its CPU since the last. */
export function startNode(folder: string, args: readonly string[]) {
  const child = spawn(process.execPath, ["--import", PROBE, ...args], {
    cwd: folder,
    env: { ...process.env, XDG_CONFIG_HOME: folder },
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  const exited = once(child, "exit");
  const complaints = text(child.stderr!);
  const output = child.stdout!.setEncoding("utf8")[Symbol.asyncIterator]();
  const reports = createInterface(child.stdio[3] as Readable)[Symbol.asyncIterator]();
  let used = 0;

  async function reported(): Promise<number> {
    const before = used;
    used = Number((await reports.next()).value);
    return used - before;
  }

  /** A prompt is output that ends in a space. A game that is over has none, and ends. */
  async function awaitPrompt(): Promise<{ ms: number; hasEnded: boolean }> {
    let next = await output.next();
    while (!next.done && !next.value.endsWith(" ")) next = await output.next();
    if (!next.done) child.kill("SIGUSR2");
    return { ms: await reported(), hasEnded: next.done === true };
  }

  return {
    awaitPrompt,
    type(line: string) {
      child.stdin!.write(`${line}\n`);
      return awaitPrompt();
    },
    async finish(input = ""): Promise<number> {
      child.stdin!.end(input);
      while (!(await output.next()).done);
      const [status] = await exited;
      if (status !== 0) throw new Error(`${args.join(" ")} failed: ${await complaints}`);
      return reported();
    },
  };
}

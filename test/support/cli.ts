import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Writable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { onTestFinished, vi } from "vitest";
import type { Io } from "#cli/io.ts";
import { run } from "#cli/program.ts";

export interface CliOptions extends Partial<Pick<Io, "env" | "fetch" | "site">> {
  /** A person at a terminal, in place of two pipes. */
  readonly tty?: boolean;
}

/** A folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs `parlour` in this process, so that a test can talk to it. */
export function startCli(args: string | string[], { tty = false, ...options }: CliOptions = {}) {
  const written = { out: "", err: "" };
  const collector = (name: keyof typeof written) =>
    new Writable({
      write(chunk, _encoding, done) {
        written[name] += chunk;
        done();
      },
    });
  const stdin = Object.assign(new PassThrough(), { isTTY: tty });
  let stop = () => {};
  const status = run(typeof args === "string" ? args.split(" ") : args, {
    stdin,
    stdout: Object.assign(collector("out"), { isTTY: tty, columns: tty ? 80 : undefined }),
    stderr: collector("err"),
    fetch: options.fetch ?? fetch,
    site: options.site ?? "",
    env: { XDG_CONFIG_HOME: scratchFolder(), ...options.env },
    untilStopped: () => new Promise((resolve) => (stop = resolve)),
  });
  onTestFinished(() => {
    stdin.end();
    stop();
  });

  let read = 0;
  const text = () => stripVTControlCharacters(written.out).replaceAll("\r", "");
  const ended = async () => ({
    status: await status,
    raw: written.out,
    out: text(),
    err: written.err,
  });
  /** Waits for this to be shown, and gives all that is new up to its end. */
  const until = (wanted: string | RegExp) =>
    vi.waitFor(
      () => {
        const fresh = text().slice(read);
        const found = typeof wanted === "string" ? wanted : wanted.exec(fresh)?.[0];
        const at = found === undefined ? -1 : fresh.indexOf(found);
        if (at === -1) throw new Error(`No ${wanted} in:\n${fresh}\n${written.err}`);
        read += at + found!.length;
        return fresh.slice(0, at + found!.length);
      },
      { timeout: 30_000, interval: 5 },
    );
  return {
    stdin,
    until,
    ended,
    stop: () => stop(),
    /** Waits for a prompt, answers it, and gives what was shown on the way. */
    async answer(prompt: string | RegExp, line: string) {
      const shown = await until(prompt);
      stdin.write(`${line}${tty ? "\r" : "\n"}`);
      return shown;
    },
  };
}

/** Runs `parlour` with these lines piped in. */
export function runCli(
  args: string | string[],
  lines: Iterable<string> = [],
  options?: CliOptions,
) {
  const cli = startCli(args, options);
  cli.stdin.end(Array.from(lines, (line) => `${line}\n`).join(""));
  return cli.ended();
}

/** Thirteen turns of Yahtzee, each scoring its first throw. */
export const EVERY_BOX = "1s 2s 3s 4s 5s 6s 3k 4k fh ss ls y c".split(" ");

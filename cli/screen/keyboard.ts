import type { Interface } from "node:readline";
import { Writable } from "node:stream";
import { Exit, INTERRUPTED } from "../exits.ts";
import type { Io } from "../io.ts";
import { checkLine, readLines } from "./input.ts";
import { printable } from "./text.ts";

export interface AskOptions {
  /** What is typed is not shown. */
  readonly hidden?: boolean | undefined;
  /** Withdraws the question, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const ERASE_LINE = "\r\u001b[2K";
/** With this many lines in hand, a pipe is made to wait. */
const LINES_AHEAD = 100;

/** Lines of input, from a person or a pipe. None is lost, however early it comes. */
export class Keyboard {
  readonly isInteractive: boolean;
  /** Whether what has been shown can be taken back. */
  readonly canErase: boolean;
  /** Rejects on Ctrl-C, which a terminal that is being read key by key sends as input. */
  readonly interrupted: Promise<never>;

  readonly #stdout: Io["stdout"];
  readonly #reader: Interface;
  readonly #lines: string[] = [];
  #linesTaken = 0;
  #hasEnded = false;
  #echoes = false;
  #wake: (() => void) | undefined;

  constructor({ stdin, stdout, env }: Io) {
    this.isInteractive = stdin.isTTY === true;
    this.canErase = this.isInteractive && stdout.isTTY === true && env.TERM !== "dumb";
    this.#stdout = stdout;

    const output = new Writable({
      write: (chunk: Buffer, _encoding, done) => {
        if (this.#echoes) stdout.write(chunk);
        done();
      },
    });
    Object.defineProperty(output, "columns", { get: () => stdout.columns || Infinity });
    // No history: the up arrow would show one player what another had typed.
    this.#reader = readLines(stdin, {
      output,
      terminal: this.isInteractive,
      historySize: 0,
    })
      .on("line", (line) => {
        this.#echoes = false;
        this.#lines.push(line);
        if (!this.isInteractive && this.#lines.length >= LINES_AHEAD) this.#reader.pause();
        this.#wake?.();
      })
      .on("close", () => {
        this.#hasEnded = true;
        this.#wake?.();
      });
    this.interrupted = new Promise((_, reject) => {
      this.#reader.once("SIGINT", () => {
        stdout.write("\n");
        reject(new Exit(INTERRUPTED));
      });
    });
  }

  /** The next line, if it has come already. */
  get typedAhead(): string | undefined {
    return this.#lines[0];
  }

  /** What has been typed of the next line. */
  get unfinishedLine(): string {
    return this.#reader.line.trim();
  }

  dropUnfinishedLine(): void {
    if (this.unfinishedLine && !this.#hasEnded) this.#reader.write(null, { ctrl: true, name: "u" });
  }

  /** Gives the next line, trimmed. At the end of the input it throws `Exit`. */
  async ask(prompt: string, { hidden = false, signal }: AskOptions = {}): Promise<string> {
    const isOpen = (): boolean => this.#lines.length === 0 && !this.#hasEnded;
    const isLive = this.isInteractive && !hidden && isOpen();
    this.#echoes = isLive;
    if (isLive) {
      this.#reader.setPrompt(prompt);
      this.#reader.prompt(true);
    } else {
      this.#stdout.write(prompt);
    }

    const wake = (): void => this.#wake?.();
    signal?.addEventListener("abort", wake);
    if (isOpen() && !signal?.aborted) await new Promise<void>((resolve) => (this.#wake = resolve));
    signal?.removeEventListener("abort", wake);
    this.#echoes = false;

    const line = this.#takeLine();
    if (line === undefined) {
      const isWithdrawn = !this.#hasEnded;
      this.#stdout.write(isWithdrawn && this.canErase ? ERASE_LINE : "\n");
      throw isWithdrawn ? signal?.reason : new Exit();
    }
    if (!isLive) this.#stdout.write(`${hidden ? "" : printable(line)}\n`);
    return line;
  }

  close(): void {
    this.#reader.close();
  }

  #takeLine(): string | undefined {
    const line = this.#lines.shift();
    if (line === undefined) return undefined;
    if (this.#lines.length < LINES_AHEAD && !this.#hasEnded) this.#reader.resume();
    checkLine(line, ++this.#linesTaken);
    return line.trim();
  }
}

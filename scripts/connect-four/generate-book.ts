// Usage: tsx scripts/connect-four/generate-book.ts [--threads 2] [--table-mb 4000] [--out FILE]
// It saves as it goes, and carries on from whatever the file holds.

import { once } from "node:events";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { range } from "#rules";
import { BOOK_BYTES, BOOK_TOKENS, lookUp, record } from "#engines/connect-four/book.ts";
import type { Value } from "#engines/connect-four/book.ts";
import { PAGE_BYTES, STACK_BYTES, STATIC_BYTES } from "#engines/connect-four/wasm.ts";
import { bookPositions, valueFromChildren } from "./book-positions.ts";
import { buildSolver } from "./compile-solver.ts";
import { BOOK_FILE } from "./embed-book.ts";

const SAVE_EVERY_MS = 30_000;
const LARGEST_TABLE_MB = 4000;

const { values: flags } = parseArgs({
  options: {
    threads: { type: "string", default: String(availableParallelism()) },
    "table-mb": { type: "string", default: String(LARGEST_TABLE_MB) },
    out: { type: "string", default: BOOK_FILE },
  },
});

function wholeNumber(flag: "threads" | "table-mb", most: number): number {
  const value = Number(flags[flag]);
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new Error(`--${flag} takes a whole number from 1 to ${most}.`);
}

async function startWorkers(threads: number, tableBytes: number): Promise<Worker[]> {
  const module = await WebAssembly.compile(buildSolver("shared"));
  const table = STATIC_BYTES + threads * STACK_BYTES;
  const pages = Math.ceil((table + tableBytes) / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  return Array.from({ length: threads }, (_, thread) => {
    const stack = STATIC_BYTES + thread * STACK_BYTES;
    return new Worker(new URL("book-worker.js", import.meta.url), {
      workerData: { module, memory, stack, table, tableBytes },
    });
  });
}

const book = existsSync(flags.out) ? readFileSync(flags.out) : new Uint8Array(BOOK_BYTES);
if (book.length !== BOOK_BYTES) throw new Error(`${flags.out} exists, and is not an opening book.`);

const workers = await startWorkers(
  wholeNumber("threads", 256),
  wholeNumber("table-mb", LARGEST_TABLE_MB) * 2 ** 20,
);
const deepest = bookPositions(BOOK_TOKENS);
const unsolved = deepest.filter((position) => lookUp(book, position) === undefined);
const progress = { solved: 0, nodes: 0, startedAt: Date.now() };

function save(): void {
  writeFileSync(`${flags.out}.part`, book);
  renameSync(`${flags.out}.part`, flags.out);
  const left = unsolved.length - progress.solved;
  const minutes = (Date.now() - progress.startedAt) / 60_000;
  const { user, system } = process.cpuUsage();
  console.log(
    `${deepest.length - left} of ${deepest.length} positions,`,
    `${Math.round(progress.nodes / 1e6)} million nodes,`,
    `${Math.round((user + system) / 1e6)} CPU-seconds,`,
    `about ${Math.ceil((minutes * left) / Math.max(progress.solved, 1))} minutes left`,
  );
}

const queue = unsolved.values();
const saving = setInterval(save, SAVE_EVERY_MS);
await Promise.all(
  workers.map(async (worker) => {
    for (const position of queue) {
      worker.postMessage(position);
      const [answer] = (await once(worker, "message")) as [{ value: Value; nodes: number }];
      record(book, position, answer.value);
      progress.solved++;
      progress.nodes += answer.nodes;
    }
    await worker.terminate();
  }),
);
clearInterval(saving);

for (const position of range(BOOK_TOKENS).reverse().flatMap(bookPositions)) {
  const value = valueFromChildren(book, position);
  if (value !== undefined) record(book, position, value);
}
save();

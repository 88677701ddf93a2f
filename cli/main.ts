#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { INTERRUPTED } from "./exits.ts";
import { run } from "./program.ts";

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`parlour: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

// The embedded store throws a failed write from a callback of its own, and takes no more after it.
process.on("uncaughtException", (error: NodeJS.ErrnoException) => {
  const line =
    error.code === "LEVEL_IO_ERROR"
      ? `Stopped, since the data folder can't be written (${error.message}). Every answered move is kept.`
      : error.message;
  console.error(`parlour: ${line}`);
  if (process.env.PARLOUR_DEBUG) console.error(error.stack);
  process.exit(1);
});

// Its users can do nothing about the AWS SDK's plans for their version of Node.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";

process.exitCode = await run(process.argv.slice(2), {
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  fetch: (input, init) => fetch(input, init),
  site: fileURLToPath(new URL("../site", import.meta.url)),
  botWorker: new URL("bot-worker.js", import.meta.url),
  untilStopped: () =>
    new Promise((resolve) => {
      for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
    }),
});

// Ctrl-C doesn't wait for a request that is still under way.
if (process.exitCode === INTERRUPTED) process.exit();

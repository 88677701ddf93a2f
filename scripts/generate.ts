// Writes the `*.generated.ts` modules. Each step skips its work when its output is up to date.
import { fork } from "node:child_process";
import { writeMessages } from "./messages/write-modules.ts";

// The English dictionary takes as long as all the rest, so it has a process of its own.
fork(new URL("adagrams/generate-dictionary.ts", import.meta.url)).on("exit", (status) => {
  if (status !== 0) process.exitCode = 1;
});

writeMessages();
// It imports the rules, which can't be loaded until their messages have been written.
await import("./generate-tables.ts");

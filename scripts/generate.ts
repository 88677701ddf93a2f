// Writes the `*.generated.ts` modules. Each step skips its work when its output is up to date.
import { writeMessages } from "./messages/write-modules.ts";

writeMessages();
// It imports the rules, which can't be loaded until their messages have been written.
await import("./generate-tables.ts");

// Bundles the command and the exports. What is behind an `import()` becomes a file of its own, so a
// game starts without loading an engine, the words or the server.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { jsonParserAsModules } from "#infra/bundle.ts";
import { EXPORTS } from "./exports.ts";

const [outdir = "dist/lib"] = process.argv.slice(2);

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: {
    ...EXPORTS,
    parlour: "cli/main.ts",
    "bot-worker": "functions/platform/bot-worker.ts",
  },
  outdir,
  bundle: true,
  splitting: true,
  packages: "external",
  // That package is compiled in, so that a program can bundle the library in turn.
  plugins: [jsonParserAsModules],
  format: "esm",
  platform: "node",
  target: "node20.19",
  logLevel: "warning",
});

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { jsonParserAsModules } from "#infra/bundle.ts";

/** A thread can't run TypeScript, so the bots' worker is bundled into this folder. */
export async function builtBotWorker(folder: string): Promise<URL> {
  const outfile = join(folder, "bot-worker.mjs");
  const entryPoints = ["functions/platform/bot-worker.ts"];
  const plugins = [jsonParserAsModules];
  await build({ entryPoints, outfile, plugins, bundle: true, format: "esm", platform: "node" });
  return pathToFileURL(outfile);
}

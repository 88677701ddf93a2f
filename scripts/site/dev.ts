// `npm run dev`: the site with hot reload, in front of the local back end.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { createServer, resolveConfig } from "vite";
import { startLocal, StartupError } from "#infra/local/index.ts";

const { values } = parseArgs({
  options: {
    port: { type: "string", default: "5173" },
    host: { type: "string", default: "127.0.0.1" },
    data: { type: "string", default: ".parlour/dev" },
  },
});

const backEnd = await startLocal({ data: resolve(values.data), rateLimits: false }).catch(
  (error: unknown) => {
    if (!(error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exit(1);
  },
);

/** Vite serves any file in the clone to whoever asks, and stores lie there by default. */
const STORE_FILES = ["**/.parlour/**", "**/parlour-store/**", "parlour-port"];
const defaults = await resolveConfig({ configFile: false }, "serve");

// SvelteKit finds its files from the working directory.
process.chdir("web");
const site = await createServer({
  server: {
    port: Number(values.port),
    host: values.host,
    fs: { deny: [...defaults.server.fs.deny, ...STORE_FILES] },
    proxy: { "^/api/": backEnd.url, "^/ws$": { target: backEnd.url, ws: true } },
  },
});
await site.listen();
site.printUrls();

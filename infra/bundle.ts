import { rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions, type Metafile, type Plugin } from "esbuild";
import { FUNCTIONS } from "#functions/manifest.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** What Lambda calls, in each bundle. */
export const HANDLER = "index.handler";

/**
 * An `import` of one of Node's own modules runs all of its lazy getters: `node:http` then loads the
 * whole of `fetch`. This fetches them as `require` would, which also serves CommonJS dependencies.
 */
const builtinsWithoutImport: Plugin = {
  name: "builtins",
  setup(bundler) {
    const namespace = "builtin";
    bundler.onResolve({ filter: /^[\w:/]+$/ }, ({ path }) =>
      isBuiltin(path) ? { path, namespace, sideEffects: false } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule("${path}");`,
    }));
  },
};

/** `web-push` can sign in to a proxy with this optional package. A function has no proxy. */
const withoutKerberos: Plugin = {
  name: "kerberos",
  setup(bundler) {
    const namespace = "absent";
    bundler.onResolve({ filter: /^kerberos$/ }, ({ path }) => ({ path, namespace }));
    bundler.onLoad({ filter: /./, namespace }, () => ({ contents: "export {};" }));
  },
};

/**
 * Takes the ES modules of the package with which the rules read files. Its main file can't be
 * bundled, and it does not declare that it can be left out unused.
 */
export const jsonParserAsModules: Plugin = {
  name: "jsonc-parser",
  setup(bundler) {
    const path = join(ROOT, "node_modules/jsonc-parser/lib/esm/main.js");
    bundler.onResolve({ filter: /^jsonc-parser$/ }, () => ({ path, sideEffects: false }));
  },
};

export const BUNDLE_OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: "node",
  target: "node24",
  format: "esm",
  // Whatever is behind an `import()`, such as an engine or the words, becomes a file of its own.
  splitting: true,
  outExtension: { ".js": ".mjs" },
  // The SDK's ES modules can be shaken down to the commands in use; its CommonJS can't.
  mainFields: ["module", "main"],
  // Names are kept, so that a stack trace can be read without a source map, which is slow to load.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  plugins: [builtinsWithoutImport, withoutKerberos, jsonParserAsModules],
  logLevel: "warning",
} satisfies BuildOptions;

/** Writes each function, with all that it imports, to `folder/NAME`, and says what went where. */
export async function bundleFunctions(folder: string): Promise<Record<string, Metafile>> {
  rmSync(folder, { recursive: true, force: true });
  const bundles = Object.keys(FUNCTIONS).map(async (name) => {
    const { metafile } = await build({
      ...BUNDLE_OPTIONS,
      entryPoints: { index: `functions/entries/${name}.ts` },
      outdir: join(folder, name),
      metafile: true,
    });
    return [name, metafile] as const;
  });
  return Object.fromEntries(await Promise.all(bundles));
}

/** The files of a bundle that every cold start pays for. */
export function loadedAtStart({ outputs }: Metafile): Metafile["outputs"][string][] {
  const loaded = new Set(Object.keys(outputs).filter((file) => basename(file) === "index.mjs"));
  for (const file of loaded) {
    for (const { path, kind } of outputs[file]?.imports ?? []) {
      if (kind === "import-statement") loaded.add(path);
    }
  }
  return [...loaded].flatMap((file) => outputs[file] ?? []);
}

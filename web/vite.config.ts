import { basename } from "node:path";
import { sveltekit } from "@sveltejs/kit/vite";
import { defineConfig, type Plugin } from "vite";
import { CHUNKS, fetchInOneWave, isForTable } from "../scripts/site/chunks.ts";
import { siteIdentity } from "../scripts/site/identity.ts";
import { writeLanguages } from "../scripts/site/languages.ts";
import { SITE_FOLDER } from "../scripts/build/site-settings.js";

/** The first versions with both `light-dark()`, for the themes, and `Intl.Segmenter`, for names. */
const BROWSERS = ["chrome123", "firefox125", "safari17.5"];

/** `#rules` leads to the readers of files. A page that reads none must not fetch them. */
const FILE_READERS = /jsonc-parser|rules\/(json|encoding|connect-four\/board-)/;
/** The index of Svelte's runtime leads to all of it, and Home needs only a part. */
const SVELTE_INDEX = /svelte\/src\/internal\/client\/index\.js/;
const treeshake = {
  moduleSideEffects: [FILE_READERS, SVELTE_INDEX].map((test) => ({ test, sideEffects: false })),
};

/** A word list, or an engine's book. */
const TABLE = /(?<!\.marks)\.generated\.ts$/;
const ENGINE = /packages\/engines\/[\w-]+\/index\.ts$/;

/** In characters. */
const SLOW_TO_COMPILE = 3000;

/**
 * With this first line, Chromium compiles a script in the background as it arrives, and not while
 * the page draws. A banner won't do, since Vite puts a line of its own above that.
 */
function compileAhead(): Plugin {
  return {
    name: "compile-ahead",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk" && file.code.length > SLOW_TO_COMPILE)
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}

/** For the service worker, a game's files first. SvelteKit's own list lacks what workers import. */
function listFilesToKeep(): Plugin {
  return {
    name: "list-files-to-keep",
    applyToEnvironment: ({ name }) => name === "client",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const files = Object.values(bundle);
        // The rules can reach the dictionary, but a page that runs no engine never loads it.
        const runsEngines = files.some(
          (file) => file.type === "chunk" && file.moduleIds.some((id) => ENGINE.test(id)),
        );
        const paths = files
          .filter(({ fileName }) => fileName.startsWith("_app/immutable/"))
          .filter(
            (file) =>
              runsEngines || file.type === "asset" || !TABLE.test(file.facadeModuleId ?? ""),
          )
          .toSorted((a, b) => Number(isForTable(b)) - Number(isForTable(a)))
          .map(({ fileName }) => `/${fileName}`);
        this.emitFile({
          type: "asset",
          fileName: "_app/files.json",
          source: JSON.stringify(paths),
        });
      },
    },
  };
}

/** Leaves a table's language in its file's name, by which the service workers of others pass it by. */
function nameTablesByLanguage(): Plugin {
  return {
    name: "name-tables-by-language",
    outputOptions: (options) => ({
      ...options,
      chunkFileNames({ name }) {
        const [, language] = /\.(\w\w)\.generated/.exec(name) ?? [];
        return `_app/immutable/workers/chunks/${language ? `only-${language}.` : ""}[hash].js`;
      },
    }),
  };
}

/** Runs after SvelteKit has written the site. */
function translateSite(): Plugin {
  return {
    name: "translate-site",
    applyToEnvironment: ({ name }) => name === "ssr",
    apply: "build",
    closeBundle: {
      order: "post",
      sequential: true,
      handler: (error) => (error ? undefined : writeLanguages(SITE_FOLDER)),
    },
  };
}

const { siteName = "", contactEmail = "" } = siteIdentity();

export default defineConfig({
  cacheDir: "../.cache/vite",
  plugins: [sveltekit(), compileAhead(), fetchInOneWave(), listFilesToKeep(), translateSite()],
  envPrefix: "PARLOUR_URL",
  define: {
    "import.meta.env.PARLOUR_SITE_NAME": JSON.stringify(siteName),
    "import.meta.env.PARLOUR_CONTACT_EMAIL": JSON.stringify(contactEmail),
  },
  worker: {
    format: "es",
    plugins: () => [nameTablesByLanguage()],
    // Alone in a chunk, a table is the same file for every worker, and from release to release.
    rolldownOptions: {
      treeshake,
      output: {
        codeSplitting: {
          groups: [{ test: TABLE, name: (id) => basename(id), debugName: "tables" }],
        },
      },
    },
  },
  server: { fs: { allow: [".."] } },
  build: {
    target: BROWSERS,
    emptyOutDir: true,
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    // Word lists and tables are large, and load only for a hint or a review. A test keeps the budget.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rolldownOptions: {
      treeshake,
      checks: { bundlerTimings: false },
      optimization: { inlineConst: true },
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
});

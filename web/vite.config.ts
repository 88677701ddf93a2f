import { readFileSync } from "node:fs";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, type Plugin } from "vite";
import { GAME_TITLES } from "#rules/titles.ts";
import { withoutHydration } from "./without-hydration.ts";

/** The first versions with `light-dark()`, which the themes are written in. */
const BROWSERS = ["chrome123", "firefox120", "safari17.5"];

/** Unless it is known to be pure, the home page carries each part of it that any page uses. */
const SVELTE_RUNTIME = /svelte\/src\/internal\/client\//;

/** Left alone, each small shared module is a file of its own, and small files compress badly. */
const CHUNKS = [
  { name: "head-start", test: /src\/head-start/ },
  { name: "index", tags: ["$initial" as const] },
  {
    name: "table",
    test: /blocks\/key|ui\/(Dialog|Confirm|Later|Lazy|Loaded|Skeleton)|lib\/(sounds|motion|retry|tasks)|games\/common|match\/(seating|wording)|rules\/(lists|result)/,
  },
  {
    name: "forms",
    test: /ui\/(Segmented|TextField|NameForm|CopyButton|Invite)|lib\/(share|numbers|durations)/,
  },
];

/** Fills in what `index.html` tells search engines and link previews, which run no script. */
function describeSite(): Plugin {
  const games = new Intl.ListFormat("en-GB").format(Object.values(GAME_TITLES));
  // Some link previews insist on a picture's whole address.
  const origin = process.env.PARLOUR_URL?.replace(/\/$/, "") ?? "";
  return {
    name: "describe-site",
    transformIndexHtml: (html) => html.replaceAll("{games}", games).replaceAll("{origin}", origin),
  };
}

/** The licences of the font and the word lists ask for their notices to travel with them. */
function shipNotices(): Plugin {
  return {
    name: "ship-notices",
    generateBundle() {
      const source = readFileSync(new URL("../NOTICES.md", import.meta.url));
      this.emitFile({ type: "asset", fileName: "notices.txt", source });
    },
  };
}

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
          if (file.type === "chunk") file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}

/** Vite only preloads the head start, for the main script to run. This runs it as it arrives. */
function runHeadStart(): Plugin {
  return {
    name: "run-head-start",
    apply: "build",
    transformIndexHtml(html, { bundle = {} }) {
      const path = Object.values(bundle).find(({ name }) => name === "head-start")?.fileName;
      const preload = `<link rel="modulepreload" crossorigin href="/${path}">`;
      if (!html.includes(preload)) throw new Error("The head start is not a script of its own.");
      const script = `<script type="module" async crossorigin src="/${path}"></script>`;
      return html.replace(preload, "").replace("<title>", `${script}\n    <title>`);
    },
  };
}

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: "../.cache/vite",
  plugins: [
    svelte(),
    describeSite(),
    shipNotices(),
    compileAhead(),
    runHeadStart(),
    withoutHydration(),
  ],
  worker: { format: "es" },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    target: BROWSERS,
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    // One sheet, fetched beside the first script, spares each page a dozen small requests.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    // Word lists and tables are large, and load only for a hint or a review. A test keeps the budget.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rolldownOptions: {
      treeshake: { moduleSideEffects: [{ test: SVELTE_RUNTIME, sideEffects: false }] },
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      output: {
        codeSplitting: { groups: CHUNKS },
        // Every script lists the others that it needs, so their names count against the budget.
        chunkFileNames: "assets/[hash].js",
        assetFileNames: "assets/[hash][extname]",
      },
    },
  },
});

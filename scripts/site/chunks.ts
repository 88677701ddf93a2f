// How the site's modules are gathered into files. A browser asks a home server for only six files
// at once, so what is needed together comes together.
import { dirname } from "node:path";
import type { Manifest, Plugin, Rolldown } from "vite";
import { GAME_IDS } from "../../packages/rules/titles.ts";

const HEAD_START = "head-start";

/** Where each part of the match page begins. */
const TABLE = new Map([
  ["match", /src\/routes\/match\//],
  ["lobby", /src\/table\/lobby\/Lobby\.svelte$/],
  ...GAME_IDS.map((game) => [game, new RegExp(`src/games/${game}/index\\.ts$`)] as const),
]);
const OTHER_PAGE = /src\/routes\/(?!match\/)/;
const TOOL = /\/tool\/Tool\.svelte$/;
const MANY_PAGES = 4;

const SHARED = ["parts", ...GAME_IDS.map((game) => `${game}-parts`), "page-parts"];

/** The chunk for a module that is shared, so that no page fetches a whole table or game for it. */
function sharedChunkOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const importers = importersOf(id, graph);
  const pages = new Set(importers.filter((each) => OTHER_PAGE.test(each)).map(dirname)).size;
  const isUsedBy = (start: RegExp): boolean => importers.some((each) => start.test(each));
  const parts = [...TABLE].filter(([, start]) => isUsedBy(start)).map(([name]) => name);
  const game = GAME_IDS.find((each) => parts.includes(each));

  if (parts.length === 0) return pages >= MANY_PAGES ? "page-parts" : undefined;
  if (game && parts.length === 1) return pages > 0 ? `${game}-parts` : undefined;
  return game || pages > 0 || isUsedBy(TOOL) ? "parts" : undefined;
}

/** The module, and all that lead to it by static imports. */
function importersOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  const found = new Set([id]);
  // The loop also visits what it adds.
  for (const each of found) graph.getModuleInfo(each)?.importers.forEach((by) => found.add(by));
  return [...found];
}

/** Each makes a chunk, with all that it imports and an earlier one has not taken. */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // Home and a match need none of these styles.
  { name: "page-styles", test: /src\/(pages\/(?!home\/)|standings\/(?!share\/)).*\.css$/ },
  { name: "styles", test: /\.css$/ },
  { name: HEAD_START, test: /src\/pages\/match\/head-start\.ts$/ },
  { name: "shell", test: /client-optimized\/app\.js|src\/(routes\/\+\w+|ui\/\w+)\.svelte$/ },
  ...SHARED.map((name) => ({
    debugName: name,
    name: (id: string, graph: Rolldown.ChunkingContext) =>
      sharedChunkOf(id, graph) === name ? name : null,
  })),
  ...[...TABLE].map(([name, test]) => ({ name, test })),
];

/** Whether a game needs this file before its first move. */
export function isForTable({ name = "" }: { readonly name?: string | undefined }): boolean {
  return TABLE.has(name) || SHARED.includes(name);
}

/** Has each page ask at once for all that it needs. */
export function fetchInOneWave(): Plugin {
  return {
    name: "fetch-in-one-wave",
    applyToEnvironment: ({ name }) => name === "client",
    // `hooks.server.ts` finds the head start in a page by its name.
    outputOptions: (options) => ({
      ...options,
      chunkFileNames: ({ name }) =>
        `_app/immutable/chunks/${name === HEAD_START ? "[name]." : ""}[hash].js`,
    }),
    // SvelteKit leaves a script or a stylesheet out of a page's head if an `import()` also leads
    // to it. So it is told only of the static imports.
    generateBundle: {
      order: "post",
      handler(_, { ".vite/manifest.json": file }) {
        if (file?.type !== "asset") return;
        const manifest = JSON.parse(String(file.source)) as Manifest;
        for (const chunk of Object.values(manifest)) delete chunk.dynamicImports;
        file.source = JSON.stringify(manifest);
      },
    },
  };
}

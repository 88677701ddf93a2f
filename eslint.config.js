import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

// prettier-ignore
const ROOMS = [
  "rules", "engines", "api", "messages", "referee", "functions", "infra", "cli", "web", "test",
];

/** A room imports only the rooms named, and only by their `#name`. */
function room(folder, allowed, { pure = false, files = [`${folder}/**`], above } = {}) {
  const forbidden = ROOMS.filter((name) => !allowed.includes(name));
  // `functions/api` is a layer, and no other room.
  const apart = ROOMS.filter((name) => name !== "api" || !folder.startsWith("functions"));
  const patterns = [
    {
      regex: `^#(${forbidden.join("|")})(/|$)`,
      message: `${folder} may import: ${allowed.join(", ") || "no other room"}.`,
    },
    {
      regex: `^(\\.\\./)+(packages|scripts|${apart.join("|")})/`,
      message: "Import another room by its #name.",
    },
    ...(above
      ? [{ regex: above, message: `Imports run one way, and that is above ${folder}.` }]
      : []),
    ...(pure ? [{ regex: "^node:", message: "This code runs in the browser too." }] : []),
  ];
  return {
    files,
    ignores: ["**/*.test.ts"],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

const SHARED = ["rules", "engines", "api"];
const CLIENT = [...SHARED, "messages", "referee"];

/** From the bottom up. */
const WEB_LAYERS = ["lib", "ui", "games", "pages"];
// prettier-ignore
const FUNCTION_LAYERS = [
  "base", "store", "platform", "players", "boards", "matches", "results", "play",
  "daily", "leagues", "challenges", "parties", "account", "api", "entries",
];

/** Each folder of a room imports none of the layers after it. */
function layers(folder, alias, names, allowed, options) {
  return names.slice(0, -1).map((name, index) =>
    room(`${folder}/${name}`, allowed, {
      ...options,
      above: `^(${alias}/|(\\.\\./)+)(${names.slice(index + 1).join("|")})/`,
    }),
  );
}

export default defineConfig(
  globalIgnores(["dist", "cdk.out", "coverage", ".cache", ".parlour", "**/*.generated.ts"]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // The site is served from the root, so an address needs no resolving.
    rules: { eqeqeq: "error", "svelte/no-navigation-without-resolve": "off" },
  },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ["{packages,functions,infra,cli,scripts,web}/**/*.{ts,svelte}"],
    ignores: ["**/*.test.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // These need types, which tests and AssemblyScript don't have.
    files: ["{packages,functions,infra,cli,scripts}/**/*.ts"],
    ignores: ["**/*.test.ts", "**/assembly/**"],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ["**/*.test.ts", "test/**"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
  {
    files: ["test/browser/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "route", message: "A key can outrun it. Use `intercept` or `hold`." },
      ],
    },
  },
  {
    // The published interface of `parlour/adagrams` is a class of static methods.
    files: ["packages/rules/adagrams/library.ts"],
    rules: { "@typescript-eslint/no-extraneous-class": "off" },
  },
  room("packages/rules", [], { pure: true }),
  room("packages/engines", ["rules"], { pure: true }),
  room("packages/api", ["rules"], { pure: true }),
  room("functions", SHARED),
  ...layers("functions", "#functions", FUNCTION_LAYERS, SHARED),
  room("packages/messages", SHARED, { pure: true }),
  room("packages/referee", SHARED, { pure: true }),
  room("web/src", [...CLIENT, "web"], { pure: true }),
  ...layers("web/src", "#web", WEB_LAYERS, [...CLIENT, "web"], { pure: true }),
  room("cli", CLIENT),
  room("cli/play", CLIENT, { above: "^\\.\\./online/" }),
  room("cli", [...SHARED, "functions", "infra"], {
    files: ["cli/{serve,admin}{.ts,/**}"],
  }),
  room("infra", ["api", "functions"]),
);

import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { importRules } from "./eslint.imports.js";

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
  importRules,
);

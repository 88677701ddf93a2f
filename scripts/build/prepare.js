// What comes before any build or test. It imports nothing but Node.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT, step } from "./step.js";

/** The workspace that leaves out CDK, the browsers' drivers, the linters and the test runner. */
const BUILD_NEEDS = "scripts/build/needs";

/** What npm has installed. It writes this last, a moment before it writes our lock file. */
const INSTALLED = "node_modules/.package-lock.json";
const LOCK_SLACK_MS = 5000;

/**
 * Installs what is missing or out of date.
 * @param {"build" | "everything"} purpose @returns {Promise<void>}
 */
export async function installFor(purpose) {
  // Once every package is there, all are kept up to date, since one time stands for them all.
  const workspace = purpose === "build" && !hasPackagesOf(".") ? BUILD_NEEDS : undefined;
  const isStale = changedAt(INSTALLED) + LOCK_SLACK_MS < changedAt("package-lock.json");
  if (isStale || !hasPackagesOf(workspace ?? ".")) await install(workspace);
}

/** Writes the generated modules that are out of date. @returns {Promise<void>} */
export function generate() {
  return step("node --import tsx scripts/generate.ts");
}

/** @param {string | undefined} workspace @returns {Promise<void>} */
function install(workspace) {
  console.error("Installing packages…");
  // A global install from git hands its `--global` down to this one.
  const flags = "--global=false --include=dev --ignore-scripts --no-audit --no-fund";
  const only = workspace ? ` --workspace ${workspace}` : "";
  return step(`npm install ${flags} --loglevel=error${only}`);
}

/**
 * A package's folder alone may be from an install that was cut short.
 * @param {string} folder @returns {boolean}
 */
function hasPackagesOf(folder) {
  if (!changedAt(INSTALLED)) return false;
  const { packages } = readJson(INSTALLED);
  const { dependencies, devDependencies } = readJson(`${folder}/package.json`);
  return Object.keys({ ...dependencies, ...devDependencies })
    .map((name) => `node_modules/${name}`)
    .every((path) => path in packages && existsSync(join(ROOT, path)));
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), "utf8"));
}

/** @param {string} path @returns {number} */
function changedAt(path) {
  return statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

// Decides what to build. It runs before anything is installed, so it imports nothing but Node.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { generate, installFor } from "./prepare.js";
import { cdkFile, givenSettings } from "./site-settings.js";
import { ROOT, succeeds } from "./step.js";

const STAMPS = join(ROOT, ".cache/build");

const SHARED = ["package.json", "package-lock.json", "scripts", "packages"];

/** Each is written to the folder of its name in `dist`. */
const TARGETS = {
  lib: {
    title: "the command and the library",
    sources: [...SHARED, "cli", "functions", "infra"],
    command: "node --import tsx scripts/build/lib.ts",
  },
  site: {
    title: "the site",
    sources: [...SHARED, "web", "NOTICES.md", "infra/identity.ts"],
    settings: () => [
      process.env.PARLOUR_URL ?? "",
      givenSettings().map(({ name, value }) => [name, value]),
      // So that the build runs, and refuses, when one of them is misspelt or out of place.
      Object.keys({ ...cdkFile(), ...cdkFile().context }).filter((key) =>
        /site|contact/i.test(key),
      ),
    ],
    command: "cd web && node ../node_modules/vite/bin/vite.js build --logLevel warn",
  },
  types: {
    title: "the library's types",
    sources: [...SHARED, "tsconfig.json"],
    command: "node --import tsx scripts/build/types.ts",
  },
};

/** Generated modules follow from the other sources, and no test is shipped. */
const NOT_A_SOURCE = /\.(test|generated)\.ts$|^node_modules$/;

/**
 * Installs what is missing, and builds those of these targets whose sources or settings have changed.
 * It writes only to standard error, since a command's own output may follow.
 * @param {string[]} names @returns {Promise<void>}
 */
export async function build(names = Object.keys(TARGETS)) {
  const stale = names.filter((name) => !isFresh(name));
  if (stale.length > 0 || !existsSync(join(ROOT, "node_modules"))) await installFor("build");
  if (stale.length > 0) {
    console.error("Generating the words, tables and messages…");
    await generate();
  }
  mkdirSync(STAMPS, { recursive: true });
  // Each runs to its end, so that a failure leaves no other still writing.
  const built = await Promise.all(stale.map(buildTarget));
  if (built.includes(false)) process.exit(1);
}

/** @param {string} name @returns {Promise<boolean>} */
async function buildTarget(name) {
  const stamp = stampOf(name);
  console.error(`Building ${TARGETS[name].title}…`);
  rmSync(join(STAMPS, name), { force: true });
  const isBuilt = await succeeds(TARGETS[name].command);
  if (isBuilt) writeFileSync(join(STAMPS, name), stamp);
  return isBuilt;
}

/** @param {string} name @returns {boolean} */
function isFresh(name) {
  const stamp = join(STAMPS, name);
  const isBuilt = existsSync(join(ROOT, "dist", name)) && existsSync(stamp);
  return isBuilt && readFileSync(stamp, "utf8") === stampOf(name);
}

/** By content, since a checkout changes files' times. @param {string} name @returns {string} */
export function stampOf(name) {
  const hash = createHash("sha256").update(JSON.stringify(TARGETS[name].settings?.() ?? []));
  for (const path of TARGETS[name].sources.flatMap(filesIn)) {
    hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest("hex");
}

/** @param {string} path @returns {string[]} */
function filesIn(path) {
  const found = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  const names = readdirSync(join(ROOT, path)).filter((name) => !NOT_A_SOURCE.test(name));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

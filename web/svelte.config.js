import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import adapter from "@sveltejs/adapter-static";
import { SITE_FOLDER } from "../scripts/build/site-settings.js";
import { stampOf } from "../scripts/build/targets.js";

const template = readFileSync(new URL("src/app.html", import.meta.url), "utf8");
const [, firstScript] = /<script>(.*?)<\/script>/s.exec(template);

/** The one `style` attribute, on the element with which SvelteKit reads out a new page's title. */
const ANNOUNCER_STYLE =
  "position: absolute; left: 0; top: 0; clip: rect(0 0 0 0); clip-path: inset(50%); overflow: hidden; white-space: nowrap; width: 1px; height: 1px";

/** @param {string} text @returns {string} */
const hashOf = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;

export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // SvelteKit's own root component still uses `{@const}`.
    warningFilter: ({ filename }) => !filename?.includes(".cache/kit"),
  },
  kit: {
    adapter: adapter({ pages: SITE_FOLDER }),
    // Builds that run at once need a folder each.
    outDir: process.env.PARLOUR_SITE_WORK ?? "../.cache/kit",
    files: { assets: "public" },
    // One page may stand for many addresses.
    paths: { relative: false },
    // The same sources make the same release.
    version: { name: stampOf("site"), pollInterval: 3_600_000 },
    // The page registers it, once it has nothing better to fetch.
    serviceWorker: { register: false },
    csp: {
      mode: "hash",
      directives: {
        "default-src": ["none"],
        "script-src": ["self", hashOf(firstScript)],
        "style-src": ["self"],
        "style-src-attr": ["unsafe-hashes", hashOf(ANNOUNCER_STYLE)],
        "img-src": ["self"],
        "font-src": ["self"],
        "connect-src": ["self"],
        "worker-src": ["self"],
        "manifest-src": ["self"],
        "base-uri": ["none"],
        "form-action": ["self"],
      },
    },
  },
};

import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { promisify } from "node:util";

const WEB = new URL("../../web/", import.meta.url);

/** In a process of its own, since Vitest's `NODE_ENV` would make it a development build. */
export async function buildSite(
  outDir: string,
  { siteName = "", contactEmail = "", catalogues = "" } = {},
): Promise<void> {
  const work = `../.cache/kit-${randomUUID()}`;
  await promisify(execFile)(process.execPath, ["../node_modules/vite/bin/vite.js", "build"], {
    cwd: WEB,
    env: {
      ...process.env,
      NODE_ENV: "production",
      PARLOUR_SITE_OUT: outDir,
      PARLOUR_SITE_WORK: work,
      PARLOUR_SITE_NAME: siteName,
      PARLOUR_CONTACT_EMAIL: contactEmail,
      PARLOUR_CATALOGUES: catalogues,
    },
  }).finally(() => rm(new URL(work, WEB), { recursive: true, force: true }));
}

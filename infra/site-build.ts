import { execSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Identity } from "./identity.ts";
import { pagesIn } from "./site-files.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

interface SiteSettings extends Identity {
  readonly url?: string | undefined;
}

/** Builds the site and gives its folder. Only a site that knows its address can name its pages. */
export function buildSite({ url, siteName, contactEmail }: SiteSettings): string {
  const inherited = {
    ...process.env,
    ...(siteName && { PARLOUR_SITE_NAME: siteName }),
    ...(contactEmail && { PARLOUR_CONTACT_EMAIL: contactEmail }),
  };
  const run = (command: string, env = {}): void =>
    void execSync(command, { cwd: ROOT, stdio: ["ignore", 2, 2], env: { ...inherited, ...env } });
  if (!url) {
    run("node scripts/build.js site");
    return join(ROOT, "dist/site");
  }
  const site = join(ROOT, "dist/published");
  run("npm run -s build:site", { PARLOUR_URL: url, PARLOUR_SITE_OUT: site });
  addSitemap(site, url);
  return site;
}

/** Lists every page that names its address in each language, as a private one does not. */
export function addSitemap(site: string, url: string): void {
  const entries = pagesIn(site).flatMap((page) => {
    const html = readFileSync(join(site, page), "utf8");
    const versions = [...html.matchAll(/rel="alternate" hreflang="[^"]+" href="([^"]+)"/g)];
    const links = versions.map(([attributes]) => `<xhtml:link ${attributes}/>`).join("");
    return versions.map(([, address]) => `  <url><loc>${address}</loc>${links}</url>`);
  });
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...new Set(entries),
    "</urlset>\n",
  ];
  writeFileSync(join(site, "sitemap.xml"), lines.join("\n"));
  appendFileSync(join(site, "robots.txt"), `Sitemap: ${url}/sitemap.xml\n`);
}

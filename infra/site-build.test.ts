import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "#test/support/cli.ts";
import { addSitemap } from "./site-build.ts";

test("the sitemap lists the public pages alone, in each language, and robots.txt leads to it", () => {
  const [site, url] = [scratchFolder(), "https://play.example.com"];
  const read = (file) => readFileSync(join(site, file), "utf8");
  mkdirSync(join(site, "play"));
  writeFileSync(join(site, "robots.txt"), "User-agent: *\n");
  writeFileSync(join(site, "me.html"), '<meta name="robots" content="noindex"/>');
  const versions = { en: "/play/yahtzee", de: "/de/play/yahtzee", "x-default": "/play/yahtzee" };
  const links = Object.entries(versions)
    .map(
      ([language, path]) => `<link rel="alternate" hreflang="${language}" href="${url}${path}"/>`,
    )
    .join("");
  writeFileSync(join(site, "play/yahtzee.html"), links);

  addSitemap(site, url);
  expect(read("sitemap.xml").match(/<url>.*<\/url>/g)).toEqual(
    [versions.en, versions.de].map(
      (path) => `<url><loc>${url}${path}</loc>${links.replaceAll("<link", "<xhtml:link")}</url>`,
    ),
  );
  expect(read("robots.txt")).toBe(`User-agent: *\nSitemap: ${url}/sitemap.xml\n`);
});

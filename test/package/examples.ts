// Reads the examples in the manual, so that tests can run them.
import { readFileSync } from "node:fs";
import { fixtureNames, readFixture } from "../promises/fixtures.ts";

/** The address that the manual gives to a site. */
const EXAMPLE_SITE = /(http:\/\/)?(127\.0\.0\.1|localhost):8080/g;

/** A page's examples, and any that a release had there: editing the manual breaks no promise. */
function blocksIn(page: string, language: string, site: string): string[] {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  const current = text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"));
  const released = fixtureNames(/^examples-/)
    .flatMap(readFixture)
    .filter((example) => example.page === page);
  const blocks = new Set([
    ...Array.from(current, ([, block]) => block!),
    ...released.map((example) => example.text),
  ]);
  return [...blocks].map((block) => block.replace(EXAMPLE_SITE, site));
}

/** Each `$ command` and its output, in which "…" is any text, or on a line alone, any lines. */
export function terminalExamples(site: string) {
  const sessions = blocksIn("terminal.md", "console", site).flatMap((block) =>
    block.split(/^\$ /m).slice(1),
  );
  return sessions.map((session) => {
    const [command = "", ...lines] = session.trimEnd().split("\n");
    const patterns = lines.map((line) =>
      line === "…"
        ? "(?:.*\\n)*?"
        : `${line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("…", ".*")}\\n`,
    );
    return { command, output: new RegExp(`^${patterns.join("")}$`) };
  });
}

/** Each program, and what the arrows in its comments say that it prints. */
export function libraryExamples(site: string) {
  return blocksIn("library.md", "ts", site).map((source) => ({
    source,
    output: Array.from(source.matchAll(/\/\/ → (.*\n)/g), ([, line]) => line).join(""),
  }));
}

/** Shell scripts, which need `curl` and `jq`. */
export const apiExamples = (site: string) => blocksIn("api.md", "sh", site);

/** Programs for Node, which take a site's address. */
export const apiBots = () => blocksIn("api.md", "js", "");

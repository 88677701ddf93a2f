// The pages as a crawler gets them, and as a visitor does before any script has arrived.
import { readdirSync } from "node:fs";
import { describe, expect } from "vitest";
import { GAME_IDS, GAME_TITLES } from "#rules";
import { test } from "./support/fixtures.ts";

const lasting = (game) => (game === "mastermind" ? "average" : "all-time");

const PUBLIC = readdirSync("web/src/routes", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith("+page.svelte") && !file.includes("[") && !file.startsWith("me/"))
  .map((file) => `/${file.replace(/\/?\+page.svelte/, "")}`)
  .concat(GAME_IDS.flatMap((game) => [`/play/${game}`, `/leaderboards/${game}/${lasting(game)}`]));

const read = async (server, path) => (await fetch(server.url + path)).text();
const metaOf = (html, name) => new RegExp(`="${name}" content="([^"]*)"`).exec(html)?.[1];

describe("every public page", () => {
  test("has a heading, a title and a description of its own, and may be indexed", async ({
    server,
  }) => {
    const pages = await Promise.all(PUBLIC.map((path) => read(server, path)));
    for (const [index, html] of pages.entries()) {
      expect(html, PUBLIC[index]).toMatch(/<h1/);
      expect(metaOf(html, "robots"), PUBLIC[index]).toBeUndefined();
    }
    for (const name of ["og:title", "description"]) {
      const texts = pages.map((html) => metaOf(html, name));
      expect(texts, name).toEqual([...new Set(texts)]);
    }
  });

  test("comes with the styles of all that is on it", async ({ server }) => {
    for (const path of PUBLIC) {
      const [head, body] = (await read(server, path)).split("<body");
      const sheets = [...head.matchAll(/href="([^"]+\.css)"/g)].map(([, href]) =>
        read(server, href),
      );
      const styles = (await Promise.all(sheets)).join();
      const classes = [...new Set(body.match(/svelte-[a-z0-9]{5,}/g))];
      expect
        .soft(
          classes.filter((name) => !styles.includes(name)),
          path,
        )
        .toEqual([]);
    }
  });
});

test.for(["/me", "/match/abc", "/leagues/abc", "/nowhere"])(
  "%s is not indexed",
  async (path, { server }) => {
    expect(metaOf(await read(server, path), "robots")).toBe("noindex");
  },
);

test.for(GAME_IDS)("the preview of a link to %s names it", async (game, { server }) => {
  for (const kind of ["match", "challenges"]) {
    const html = await read(server, `/${kind}/abc?game=${game}`);
    expect(metaOf(html, "og:title")).toContain(GAME_TITLES[game]);
  }
});

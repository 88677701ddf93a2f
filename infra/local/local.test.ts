import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { MOVES } from "#test/support/moves.ts";
import { PAGE_HEADERS, SECURITY_HEADERS } from "../headers.ts";
import { startLocal, StartupError } from "./index.ts";

const folder = await mkdtemp(join(tmpdir(), "parlour-"));
const [site, data] = [join(folder, "site"), join(folder, "data")];
await mkdir(join(site, "_app/immutable"), { recursive: true });
await mkdir(join(site, "match"));
for (const page of ["index", "daily", "match/-", "404"]) {
  await writeFile(join(site, `${page}.html`), page);
}
await writeFile(join(site, "_app/immutable", "app-1234.js"), "export {};");
await writeFile(join(folder, "private.txt"), "Not part of the site.");

const server = await startLocal({ site, data });
afterAll(async () => {
  await server.close();
  await rm(folder, { recursive: true });
});

test("it listens on loopback alone", () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(server.database.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
});

test.each([
  ["/", 200, "index"],
  ["/daily/", 200, "daily"],
  ["/match/abc?replay", 200, "match/-"],
  ["/no/such/page", 404, "404"],
])("%s is %i and the page %s, uncached", async (path, status, page) => {
  const response = await fetch(server.url + path);
  expect([response.status, await response.text()]).toEqual([status, page]);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    ...PAGE_HEADERS,
    "cache-control": "no-cache",
  });
});

test.each(MOVES)("%s has moved to %s", async (old, now) => {
  const { status, headers } = await fetch(server.url + old, { redirect: "manual" });
  expect([status, headers.get("location")]).toEqual([301, now]);
});

test("a hashed file is compressed and kept, and a missing one is 404", async () => {
  const { headers } = await fetch(`${server.url}/_app/immutable/app-1234.js`);
  expect(Object.fromEntries(headers)).toMatchObject({
    ...SECURITY_HEADERS,
    "content-type": "text/javascript; charset=utf-8",
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  expect((await fetch(`${server.url}/_app/immutable/app-0000.js`)).status).toBe(404);
  expect((await fetch(server.url, { method: "POST" })).status).toBe(405);
});

test.each([
  "/../private.txt",
  "/_app/immutable/../../private.txt",
  "/%2e%2e/private.txt",
  "/..\\private.txt",
])("%s stays in the site", async (path) => {
  const response = await new Promise((resolve) => get(server.url, { path }, resolve));
  expect(response.resume().statusCode).toBe(404);
});

test("a busy port, a folder in use and a folder that is a file each get one line", async () => {
  const port = Number(new URL(server.url).port);
  await expect(startLocal({ port })).rejects.toEqual(
    new StartupError(`Port ${port} is in use. Choose another with --port.`),
  );
  await expect(startLocal({ data })).rejects.toThrow(/^The data folder .* is in use\. .*$/);
  await expect(startLocal({ data: join(folder, "private.txt") })).rejects.toThrow(
    /^The data folder .* can't be opened: .*$/,
  );
});

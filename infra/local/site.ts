// Plays CloudFront and the bucket: the built site's files, and a page for each address.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { extname, join, posix } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { destinationOf, LANGUAGE_COOKIE, NOT_FOUND_FILE, parameterOf } from "#api/addresses.ts";
import { LANGUAGE_CODES } from "#api/languages.ts";
import { PAGE_HEADERS } from "../headers.ts";
import { ASSETS, KEEP_FOR_EVER, pagesIn } from "../site-files.ts";
import type { Answer } from "./http-api.ts";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".ico": "image/x-icon",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".xml": "application/xml",
  ".woff2": "font/woff2",
};

const COMPRESSIBLE = /^text|json|xml/;

export function contentTypeOf(path: string): string {
  return CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
}

export async function serveSite(
  folder: string | undefined,
  request: IncomingMessage,
): Promise<Answer> {
  if (request.method !== "GET" && request.method !== "HEAD")
    return plain(405, "Method not allowed.");
  const [asked = "/", query = ""] = (request.url ?? "/").split("?");
  // Normalised from the root and never unescaped, it can't climb out of the folder.
  const address = posix.normalize(`/${asked.replaceAll("\\", "/")}`);
  if (!folder || !existsSync(folder)) return plain(404, "Not found.");
  const { cookie = "", "accept-language": accepted = "" } = request.headers;
  const remembered = parameterOf(cookie.replace(/; */g, "&"), LANGUAGE_COOKIE.name);
  const pages = extname(address) ? [] : pagesIn(folder);
  const to = destinationOf({ path: address, query, remembered, accepted }, pages, LANGUAGE_CODES);
  if ("location" in to) {
    const { name, attributes } = LANGUAGE_COOKIE;
    return {
      statusCode: to.status,
      headers: { location: to.location, "cache-control": "no-cache" },
      ...(to.remember && { cookies: [`${name}=${to.remember}; ${attributes}`] }),
      body: "",
    };
  }
  const path = to.file;
  const file = await readFile(join(folder, path)).catch(() => undefined);
  if (!file) return plain(404, "Not found.");

  const type = contentTypeOf(path);
  const compresses =
    COMPRESSIBLE.test(type) && /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
  return {
    statusCode: path.endsWith(NOT_FOUND_FILE) ? 404 : 200,
    headers: {
      ...(path.endsWith(".html") && PAGE_HEADERS),
      "content-type": type,
      "cache-control": path.startsWith(`/${ASSETS}/`) ? KEEP_FOR_EVER : "no-cache",
      vary: path === address ? "accept-encoding" : "accept-encoding, accept-language, cookie",
      ...(compresses && { "content-encoding": "gzip" }),
    },
    body: compresses ? await promisify(gzip)(file) : file,
  };
}

function plain(statusCode: number, body: string): Answer {
  return { statusCode, headers: { "content-type": "text/plain; charset=utf-8" }, body };
}

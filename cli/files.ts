import { createReadStream, existsSync } from "node:fs";
import { appendFile, rm, writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { decodeText, encodingFault } from "#rules/encoding.ts";
import { quote } from "#rules/text.ts";
import { UserError } from "./exits.ts";
import { repeatedKeyIn } from "./repeated-key.ts";

const MAX_JSON_BYTES = 8 * 1024 * 1024;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** Reads one byte past the limit at most, which is enough to tell that a file is too large. */
export async function readUpTo(path: string, limit: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: limit })).catch(failedTo("read", path));
}

export async function readJson(path: string): Promise<unknown> {
  const bytes = await readUpTo(path, MAX_JSON_BYTES);
  if (bytes.length > MAX_JSON_BYTES) throw new UserError(`${path} is over 8 MiB.`);
  const text = decodeText(bytes);
  const fault = encodingFault(text);
  if (fault) throw new UserError(`${path} is ${fault}`);
  const value = parseJson(text, path);
  const key = repeatedKeyIn(text);
  if (key !== undefined) throw new UserError(`${path} gives ${quote(key)} twice. Keep only one.`);
  return value;
}

function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UserError(`${path} is not JSON: ${(error as Error).message.replace(/\s+/g, " ")}.`);
  }
}

/** For finding out before a game, not after it, that it can't be saved. */
export async function checkWritable(path: string): Promise<void> {
  const isThere = existsSync(path);
  await appendFile(path, "").catch(failedTo("write", path));
  if (!isThere) await rm(path);
}

export async function writeJson(path: string, value: unknown): Promise<void> {
  await writeFile(path, `${JSON.stringify(value)}\n`).catch(failedTo("write", path));
}

export function failedTo(verb: string, path: string): (error: NodeJS.ErrnoException) => never {
  return ({ code = "", message }) => {
    throw new UserError(`Can't ${verb} ${path}: ${CAUSES[code] ?? message}.`);
  };
}

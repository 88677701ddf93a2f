import { createReadStream, existsSync } from "node:fs";
import { appendFile, rm, writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { MAX_JSON_FILE_BYTES, readJsonFile } from "#rules/json-file.ts";
import { quote } from "#rules/text.ts";
import { UserError } from "./exits.ts";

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
  const bytes = await readUpTo(path, MAX_JSON_FILE_BYTES);
  if (bytes.length > MAX_JSON_FILE_BYTES) throw new UserError(`${path} is over 8 MiB.`);
  const json = readJsonFile(bytes, path);
  if (!json.ok) throw new UserError(json.refusal.detail);
  const { value, repeatedKey: key } = json.value;
  if (key !== undefined) throw new UserError(`${path} gives ${quote(key)} twice. Keep only one.`);
  return value;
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

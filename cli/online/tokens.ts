// A file for each site, so that a token goes only to the site that gave it.
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { failedTo } from "../files.ts";
import type { Io } from "../io.ts";

const OWNER_ONLY = { folder: 0o700, file: 0o600 };

export function tokenPath({ env }: Io, origin: string): string {
  const config = env.XDG_CONFIG_HOME || env.APPDATA || join(env.HOME || homedir(), ".config");
  return join(config, "parlour", `${encodeURIComponent(origin)}.token`);
}

export async function readToken(io: Io, origin: string): Promise<string | undefined> {
  const path = tokenPath(io, origin);
  const text = await readFile(path, "utf8").catch((error: NodeJS.ErrnoException) =>
    error.code === "ENOENT" ? "" : failedTo("read", path)(error),
  );
  return /^[!-~]+$/.exec(text.trim())?.[0];
}

export async function saveToken(io: Io, origin: string, token: string): Promise<void> {
  const path = tokenPath(io, origin);
  // Renamed into place: writing over an older file would keep that file's permissions.
  const draft = `${path}.${process.pid}`;
  await mkdir(dirname(path), { recursive: true, mode: OWNER_ONLY.folder })
    .then(() => writeFile(draft, `${token}\n`, { mode: OWNER_ONLY.file }))
    .then(() => rename(draft, path))
    .catch(failedTo("write", path));
}

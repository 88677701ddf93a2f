import type { Credentials } from "#api";
import { readStored, writeStored } from "./storage.ts";

const KEY = "session";

export function readCredentials(): Credentials | null {
  return readStored(KEY, isCredentials);
}

/** False if they won't outlast the page. */
export function writeCredentials(credentials: Credentials | null): boolean {
  return writeStored(KEY, credentials);
}

function isCredentials(value: unknown): value is Credentials {
  const { token, player } = Object(value) as Partial<Credentials>;
  return (
    typeof token === "string" &&
    /^[!-~]+$/.test(token) &&
    typeof player?.id === "string" &&
    typeof player.name === "string"
  );
}

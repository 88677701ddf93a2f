import type { Credentials } from "#api";
import { readStored, removeStored, writeStored } from "./storage.ts";

const KEY = "session";
const SIGNED_OUT_KEY = "signed-out";

/** How the keys start that hold something of one player's. New ones use `own:`. */
const OWN_KEYS = ["own:", "mastermind-best:"];

/** Remembered until the visitor enters a code, or chooses to start afresh. */
export interface SignedOut {
  /** Who this browser was, if it still knew. */
  readonly name: string | null;
  readonly wasDeleted: boolean;
}

export function readCredentials(): Credentials | null {
  return readStored(KEY, isCredentials);
}

/** False if they won't outlast the page. */
export function writeCredentials(credentials: Credentials | null): boolean {
  return writeStored(KEY, credentials);
}

/** For when the player has gone, or has given way to another. */
export function removeOwnData(): void {
  removeStored(OWN_KEYS);
}

export function readSignedOut(): SignedOut | null {
  return readStored(SIGNED_OUT_KEY, isSignedOut);
}

export function writeSignedOut(signedOut: SignedOut | null): void {
  writeStored(SIGNED_OUT_KEY, signedOut);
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

function isSignedOut(value: unknown): value is SignedOut {
  const { name, wasDeleted } = Object(value) as Partial<SignedOut>;
  return typeof wasDeleted === "boolean" && (name === null || typeof name === "string");
}

// What a table knows that its referee doesn't, kept so that a reload changes nothing.
import type { Seat } from "#rules";
import { readStored, writeStored } from "#web/platform/storage/storage.ts";

const KEY = "table-notes";
const MATCHES_KEPT = 20;

interface TableNote {
  readonly matchId: string;
  /** Who has a shared device. */
  readonly seat?: Seat | null;
  /** A move half made, such as the dice to keep, and the step and the seat that it is for. */
  readonly draft?: {
    readonly step: number;
    readonly seat?: Seat | null;
    readonly value: unknown;
  } | null;
}

export function noteOf(matchId: string): TableNote {
  return allNotes().find((note) => note.matchId === matchId) ?? { matchId };
}

export function addToNote(matchId: string, change: Partial<TableNote>): void {
  const others = allNotes().filter((note) => note.matchId !== matchId);
  writeStored(KEY, [{ ...noteOf(matchId), ...change }, ...others].slice(0, MATCHES_KEPT));
}

export function forgetTables(): void {
  writeStored(KEY, null);
}

function allNotes(): TableNote[] {
  return readStored(KEY, isNoteList) ?? [];
}

function isNoteList(value: unknown): value is TableNote[] {
  return Array.isArray(value) && value.every((note) => typeof note?.matchId === "string");
}

// Moves that have had no answer. They outlast their page, and each has an id, so none counts twice.
import type { MoveRequest } from "#api";
import type { GameId } from "#rules";
import { readStored, writeStored } from "#web/platform/storage/storage.ts";

const KEY = "unsent-moves";

export interface UnsentMove {
  readonly matchId: string;
  readonly game: GameId;
  readonly request: MoveRequest;
}

/** In the order in which they were made. */
export function unsentMoves(): UnsentMove[] {
  return readStored(KEY, isMoveList) ?? [];
}

export function keepUnsent(move: UnsentMove): void {
  writeStored(KEY, [...unsentMoves(), move]);
}

export function dropUnsent({ id }: MoveRequest): void {
  const rest = unsentMoves().filter(({ request }) => request.id !== id);
  writeStored(KEY, rest.length > 0 ? rest : null);
}

export function forgetUnsent(): void {
  writeStored(KEY, null);
}

function isMoveList(value: unknown): value is UnsentMove[] {
  return (
    Array.isArray(value) &&
    value.every((move) => typeof move?.matchId === "string" && typeof move.request?.id === "string")
  );
}

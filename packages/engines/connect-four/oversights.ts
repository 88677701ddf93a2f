// What a player could have seen by looking two moves ahead. No search is needed for that.
import type { Oversight } from "./facts.ts";
import { drop, openColumns, winsAtOnce, type Position } from "./position.ts";

export interface FoundOversight {
  readonly oversight: Oversight;
  /** Where the four, or the trap, was. */
  readonly at: readonly number[];
  /** The columns that would have dealt with it. */
  readonly better: readonly number[];
}

export function winningColumns(position: Position): number[] {
  return openColumns(position).filter((column) => winsAtOnce(position, column));
}

/** Where the opponent would win if it were their move. */
export function threatsIn({ mover, filled }: Position): number[] {
  return winningColumns({ mover: mover ^ filled, filled });
}

/** The columns after which the opponent has no four to make. */
function safeColumns(position: Position): number[] {
  return openColumns(position).filter((it) => winningColumns(drop(position, it)).length === 0);
}

/** The columns that win next move, whatever the reply. */
function trapColumns(position: Position): number[] {
  return safeColumns(position).filter((column) => {
    const child = drop(position, column);
    return openColumns(child).length > 0 && safeColumns(child).length === 0;
  });
}

export function oversightIn(position: Position, column: number): FoundOversight | null {
  const wins = winningColumns(position);
  if (wins.includes(column)) return null;
  if (wins.length > 0) return { oversight: "missed-win", at: wins, better: wins };

  const safe = safeColumns(position);
  if (safe.length === 0) return null;
  if (!safe.includes(column)) {
    const oversight = threatsIn(position).length > 0 ? "missed-block" : "gave-win";
    return { oversight, at: winningColumns(drop(position, column)), better: safe };
  }

  const traps = trapColumns(position);
  if (traps.includes(column)) return null;
  if (traps.length > 0) return { oversight: "missed-trap", at: traps, better: traps };

  const at = trapColumns(drop(position, column));
  if (at.length === 0) return null;
  const better = safe.filter((it) => trapColumns(drop(position, it)).length === 0);
  return better.length > 0 ? { oversight: "allowed-trap", at, better } : null;
}

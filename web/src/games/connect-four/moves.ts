import type { Seat } from "#rules";
import {
  dropToken,
  landingPlace,
  openColumns,
  opponentOf,
  seatOf,
  winningCells,
  type Place,
} from "#rules/connect-four/board.ts";
import type { Move, View } from "#rules/connect-four/game.ts";
import * as t from "#text/connect-four-board";
import { nameOf, sentences } from "../common/seats.ts";
import type { Frame, Position } from "../game-ui.ts";

/** Long enough to see the line light up before the result covers it. */
const ADMIRE_MS = 1100;

/** A fall and one bounce. */
export function fallMs({ row }: Place): number {
  return Math.round(200 * Math.sqrt(row));
}

/** When the latest disc first strikes the bottom. */
export function impactMs(view: View): number {
  const place = latestPlace(view);
  return place ? fallMs(place) * 0.7 : 0;
}

export function latestPlace({ board, columns }: View): Place | undefined {
  const column = columns.at(-1);
  if (column === undefined) return undefined;
  return { column, row: (landingPlace(board, column)?.row ?? 0) + 1 };
}

export function predict(view: View, _seat: Seat, { column }: Move): Frame<View> | null {
  return dropped(view, column);
}

export function between(before: View, after: View): Frame<View>[] {
  const frames: Frame<View>[] = [];
  for (const column of after.columns.slice(before.columns.length)) {
    const frame = dropped(frames.at(-1)?.view ?? before, column);
    if (frame) frames.push(frame);
  }
  return after.winningCells.length > 0 ? frames : frames.slice(0, -1);
}

/** Who is to play and with what, and at the start who goes first. */
export function turnText(position: Position<View>): string {
  const { next, first, columns, winningCells } = position.view;
  if (winningCells.length > 0) return t.fourCheered();
  const mover = { name: nameOf(position, seatOf(next)), isRed: next === 1 };
  return sentences(
    columns.length === 1 && t.wentFirst({ name: nameOf(position, seatOf(first)) }),
    columns.length === 0 ? t.goesFirst(mover) : t.toPlay(mover),
  );
}

export function narrate(before: View, after: Position<View>): string {
  const { view } = after;
  const place = latestPlace(view);
  if (!place || view.columns.length === before.columns.length) return "";
  const name = nameOf(after, seatOf(opponentOf(view.next)));
  return sentences(t.dropped({ name, ...place }), view.winningCells.length > 0 && t.four());
}

export function resultText({ view, outcome }: Position<View>): string {
  if (outcome?.reason !== "finished") return "";
  const [first, second] = view.winningCells;
  if (!first || !second) return t.drawn();
  if (view.winningCells.length > 4) return t.manyWinning({ count: view.winningCells.length });
  if (first.row === second.row) return t.fourAcross();
  return first.column === second.column ? t.fourDown({ column: first.column }) : t.fourSlanting();
}

function dropped(before: View, column: number): Frame<View> | null {
  const place = landingPlace(before.board, column);
  const board = dropToken(before.board, column, before.next);
  if (!place || !board.ok) return null;
  const view = {
    ...before,
    board: board.value,
    columns: [...before.columns, column],
    next: opponentOf(before.next),
    winningCells: winningCells(board.value),
  };
  const isWon = view.winningCells.length > 0;
  const isOver = isWon || openColumns(view.board).length === 0;
  const holdMs = fallMs(place) + (isWon ? ADMIRE_MS : 0);
  return { view, toMove: isOver ? [] : [seatOf(view.next)], holdMs };
}

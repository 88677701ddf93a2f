import { unreachableText } from "#messages/connect-four.ts";
import { ConnectFour, itemAt, ok, quote, range, refuse, type Result, type Seat } from "#rules";
import { inColour } from "../../screen/paint.ts";
import type { Scene, Screen } from "../game.ts";

type Here = Scene<ConnectFour.View>;

const { COLUMNS, playerOf, seatOf } = ConnectFour;

const TOKENS = "ox";

export const screen: Screen<ConnectFour.View, ConnectFour.Move> = {
  instructions: [`Type a column, 1 to ${COLUMNS}. Four in a row wins: across, down or slanting.`],

  opening(scene) {
    const { first, columns } = scene.view;
    const starter = `${player(scene, seatOf(first))} ${columns.length > 1 ? "went" : "goes"} first.`;
    return [...doubts(scene), starter, ...othersMoves(scene, columns.length - 1)];
  },

  news: (scene, before) => othersMoves(scene, before.view.columns.length),

  draw: board,
  watch: board,

  chooseMove: (scene, ask) =>
    ask(`${player(scene, seatOf(scene.view.next))}, which column? `, readColumn),

  ending(scene, { winners: [winner] }) {
    const doubt = doubts(scene);
    if (winner === undefined) return [...board(scene), ...doubt, scene.paint.bold("Draw")];
    const name = nameOf(scene, winner);
    const isCheered = name && scene.local.includes(winner) && doubt.length === 0;
    const cheer = isCheered ? [`Well played, ${name}!`] : [];
    const wasOver = scene.view.columns.length === 0 && scene.view.winningCells.length > 0;
    return [
      ...board(scene),
      ...doubt,
      ...(wasOver ? ["This is a finished position."] : cheer),
      scene.paint.bold(`Player ${playerOf(winner)} wins`),
    ];
  },
};

function doubts({ view }: Here): string[] {
  return [unreachableText(view.startingBoard)].filter(Boolean);
}

/** The moves of a bot or of someone elsewhere, but for the first `seen` of the game. */
function othersMoves(scene: Here, seen: number): string[] {
  const { first, columns } = scene.view;
  return columns
    .map((column, index) => ({ seat: (seatOf(first) + index) % 2, column }))
    .slice(seen)
    .filter(({ seat }) => !scene.local.includes(seat))
    .map(({ seat, column }) => `${player(scene, seat)} plays column ${column}.`);
}

function readColumn(line: string): Result<ConnectFour.Move> {
  if (/^\d{1,9}$/.test(line)) return ok({ type: "drop", column: Number(line) });
  const fault = line === "" ? "" : `${quote(line)} is not a column. `;
  return refuse("bad-column", `${fault}Type a number from 1 to ${COLUMNS}.`);
}

/** A seat's name, unless that only repeats its number. */
function nameOf({ names }: Here, seat: Seat): string | undefined {
  return names[seat] === `Player ${playerOf(seat)}` ? undefined : names[seat];
}

function player(scene: Here, seat: Seat): string {
  const details = [itemAt(TOKENS, seat), nameOf(scene, seat)].filter(Boolean).join(", ");
  return inColour(scene.paint, seat, `Player ${playerOf(seat)} (${details})`);
}

/** Brackets mark the winning tokens and the latest one, so that neither needs colour. */
function board({ view, paint }: Here): string[] {
  const latestColumn = view.columns.at(-1);
  const cell = (held: ConnectFour.Cell, row: number, column: number): string => {
    if (held === 0) return paint.dim(" . ");
    const token = itemAt(TOKENS, seatOf(held));
    const painted = (text: string): string => inColour(paint, seatOf(held), paint.bold(text));
    if (view.winningCells.some((place) => place.row === row && place.column === column)) {
      return paint.inverse(painted(`[${token}]`));
    }
    const isTop = !ConnectFour.cellAt(view.board, { row: row - 1, column });
    return painted(column === latestColumn && isTop ? `(${token})` : ` ${token} `);
  };
  const side = paint.blue("│");
  return [
    "",
    ...view.board.map(
      (cells, row) =>
        `  ${side}${cells.map((held, column) => cell(held, row + 1, column + 1)).join("")}${side}`,
    ),
    `  ${paint.blue(`└${"───".repeat(COLUMNS)}┘`)}`,
    `    ${range(COLUMNS)
      .map((index) => index + 1)
      .join("  ")}`,
    "",
  ];
}

import type { GameId, Outcome, Seat } from "#rules";
import { fileOf } from "./files.ts";

/**
 * The default export of `games/GAME/picture.ts`: how a finished game went, in lines of emoji. Its
 * reader is about to play the same deal, so it gives away no move, word, code or throw.
 */
export type Picture<View extends object = object> = (
  view: View,
  seat: Seat,
  outcome: Outcome,
) => string[];

const PICTURES = import.meta.glob<Picture>("./*/picture.ts", { eager: true, import: "default" });

export function pictureOf(game: GameId): Picture {
  return fileOf(PICTURES, game, "picture.ts");
}

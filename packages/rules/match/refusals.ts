import * as t from "#text/refusals-match";
import { refuser } from "../result.ts";
import { GAME_TITLES, type GameId } from "../titles.ts";

interface Seating {
  readonly game: GameId;
  readonly min: number;
  readonly max: number;
}

function titled(seating: Seating): Omit<Seating, "game"> & { game: string } {
  return { ...seating, game: GAME_TITLES[seating.game] };
}

export const SENTENCES = {
  ...t,
  "bad-seating/exact": (seating: Seating) => t["bad-seating/exact"](titled(seating)),
  "bad-seating/range": (seating: Seating) => t["bad-seating/range"](titled(seating)),
};

export const refuse = refuser(SENTENCES);
export const conflict = refuser(SENTENCES, "conflict");

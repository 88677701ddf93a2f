import type { BoardName, Placing } from "#api";
import { FEWEST_RANKED } from "#api/leaderboards/boards.ts";
import { grouped } from "#rules/text.ts";
import * as t from "#text/result";
import { ordinal } from "#web/platform/format/numbers.ts";
import { playersBeside } from "#web/standings/place-text.ts";

export interface Standing {
  readonly figure: string;
  readonly note: string;
}

interface Game {
  readonly id: string;
  readonly hasLost: boolean;
}

/** What a result says of one board: the rank where it means something, and else the score. */
export function standingOn({ period }: BoardName, placing: Placing, game: Game): Standing {
  const { entry } = placing;
  const total = playersBeside(placing.total, placing.isListed);
  const isBest = period === "all-time" && !entry.rating;
  const isNewBest = isBest && entry.matchId === game.id;
  const score = grouped(entry.score, { maximumFractionDigits: 1 });
  const kind = entry.rating ? "rating" : isBest ? "best" : "score";
  const isAboutThisGame = !game.hasLost && (isNewBest || !isBest);
  if (total < FEWEST_RANKED || entry.rating?.provisional || !isAboutThisGame) {
    return { figure: score, note: isNewBest ? t.newBest() : t.yourFigure({ kind }) };
  }
  const detail = entry.rating ? t.rated({ rating: score }) : isNewBest && t.newBest();
  const note = [t.ofTotal({ total }), detail].filter(Boolean).join(" · ");
  return { figure: ordinal(entry.rank), note };
}

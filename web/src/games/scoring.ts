import type { GameId } from "#rules";
import { fileOf } from "./files.ts";

/** What a board's numbers are, in a player's words. */
export interface Measure {
  /** A sentence or two on how a score is got. */
  readonly about: () => string;
  /** The heading of a column of scores. */
  readonly heading: () => string;
  /** A score under that heading, where the plain number would not do: "87%". */
  readonly figure?: (score: number) => string;
  /** A score standing alone: "14 guesses". */
  readonly phrase: (score: number) => string;
}

/** A measure for each board that a game has. */
export interface Measures {
  readonly day: Measure;
  readonly week: Measure;
  readonly "all-time"?: Measure;
  readonly average?: Measure;
}

/** The default export of `games/GAME/scoring.ts`. */
export interface Scoring extends Measures {
  /** The rows of a chart of daily scores, best first. Both ends are included. */
  readonly bands: readonly (readonly [from: number, to: number])[];
  /** For a game whose score may stand for a failure: what that is called, and which scores do. `{}` is the standard options. */
  readonly failure?: { readonly text: () => string; isAt(score: number, options: object): boolean };
}

const FILES = import.meta.glob<Scoring>("./*/scoring.ts", { eager: true, import: "default" });

export function scoringOf(game: GameId): Scoring {
  return fileOf(FILES, game, "scoring.ts");
}

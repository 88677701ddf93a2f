// The inputs, which all three ways share.
import { quietColumns } from "#engines/connect-four/daily.ts";
import { drop, EMPTY, openColumns } from "#engines/connect-four/position.ts";
import type { Grade } from "#engines";
import { BOT_LEVELS, ConnectFour, GAME_TITLES, pick, unwrap } from "#rules";
import type { BotLevel, GameId } from "#rules";
import { seededRandom } from "#test/support/playout.ts";

export const SIZES = ["small", "large"] as const;
export type Size = (typeof SIZES)[number];

export interface Setting {
  readonly game: GameId;
  readonly seats: number;
  readonly options: object;
  readonly grade: Grade;
  /** For Connect Four, the moves that led to the board in `options`. */
  readonly columns?: string;
}

/** The moves of a random game in which nobody can yet win at once. */
export function quietGame(tokens: number, seed: number): string {
  const random = seededRandom(seed);
  let [position, columns] = [EMPTY, ""];
  while (columns.length < tokens) {
    const quiet = quietColumns(position, openColumns(position));
    const column = quiet.length > 0 ? pick(quiet, random) : undefined;
    [position, columns] = column ? [drop(position, column), columns + column] : [EMPTY, ""];
  }
  return columns;
}

/** Connect Four is largest with the most left to search, which is just past the opening book. */
export const TOKENS = { small: 20, large: 8 };

export function settingsOf(size: Size, seed: number): Setting[] {
  const isLarge = size === "large";
  const seats = isLarge ? 8 : 2;
  const columns = quietGame(TOKENS[size], seed);
  const board = unwrap(ConnectFour.readBoardFile(columns));
  const code = isLarge ? { length: 6, colours: 8, maxGuesses: 30 } : {};
  return [
    ...["en", "fr", "es"].map((language) => ({
      game: "adagrams" as const,
      seats,
      options: { rounds: isLarge ? 10 : 1, language },
    })),
    { game: "yahtzee", seats, options: {} },
    ...["letters", "counts"].map((clues) => ({
      game: "mastermind" as const,
      seats: 2,
      options: { ...code, rounds: 2, clues },
    })),
    { game: "connect-four", seats: 2, options: { board, first: 1 }, columns },
  ].map((setting) => ({ ...setting, grade: isLarge ? "hard" : "easy" }));
}

/** Every setting with the perfect bot, and each game's first with the other levels and with none. */
export function seatingsOf(size: Size): [Setting, BotLevel | null][] {
  return settingsOf(size, 0).flatMap((setting, at, all) => {
    const isFirst = all[at - 1]?.game !== setting.game;
    return (isFirst ? [...BOT_LEVELS, null] : ["perfect" as const]).map((level) => [
      setting,
      level,
    ]);
  });
}

export function describe({ game, options, columns }: Setting): string {
  return `${game} ${columns ?? JSON.stringify(options)}`;
}

/** The row for work whose time depends much on the game. */
export function featureOf({ game, options }: Setting, work: string): string {
  const isForeign = "language" in options && options.language !== "en";
  return isForeign
    ? "Adagrams in French or Spanish: any of these"
    : `${GAME_TITLES[game]}: ${work}`;
}

export function botFeatureOf(setting: Setting, level: BotLevel): string {
  return level === "perfect" ? featureOf(setting, "perfect bot") : `Any game: ${level} bot`;
}

import { GAME_IDS, type GameId } from "#rules/titles.ts";

/** An address that ends in an id is prerendered once, and `fileFor` gives that page for every id. */
export const entries = (): { id: string }[] => [{ id: "-" }];

/** And once more for each game, where a link's preview names the game in its `?game=`. */
export const entriesByGame = (): { id: string }[] =>
  ["", ...GAME_IDS].map((game) => ({ id: `-${game}` }));

/** The game that a page is being prerendered for. */
export const gameOfEntry = (id: string): GameId | undefined =>
  GAME_IDS.find((game) => id === `-${game}`);

import { BOARD_GAMES, boardsOf } from "#web/standings/boards.ts";
import type { EntryGenerator } from "./$types";

export const entries: EntryGenerator = () =>
  BOARD_GAMES.flatMap((game) => [{ game }, ...boardsOf(game)]);

import { parse } from "../parse.ts";
import { GAMES } from "../registry.ts";
import type { Result } from "../result.ts";
import type { GameId } from "../titles.ts";

export function parseOptions(game: GameId, options: unknown = {}): Result<object> {
  return parse(GAMES[game].options, options, "bad-option");
}

/** Both are parsed, since a stored match may lack an option that its game has gained since. */
export function hasDefaultOptions(game: GameId, options: object): boolean {
  return JSON.stringify(parseOptions(game, options)) === JSON.stringify(parseOptions(game));
}

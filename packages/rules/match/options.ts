import { parse } from "../parse.ts";
import { GAMES } from "../registry.ts";
import { unwrap, type Result } from "../result.ts";
import type { GameId } from "../titles.ts";

export function parseOptions(game: GameId, options: unknown = {}): Result<object> {
  return parse(GAMES[game].options, options, "bad-option");
}

export function hasDefaultOptions(game: GameId, options: object): boolean {
  return JSON.stringify(options) === JSON.stringify(unwrap(parseOptions(game)));
}

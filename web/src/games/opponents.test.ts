import { expect, test } from "vitest";
import { GAME_IDS, GAMES } from "#rules";
import { hasLiveSearch } from "./opponents.ts";

test.each(GAME_IDS)("the site offers a live search for %s only if the server has one", (game) => {
  expect(hasLiveSearch(game)).toBe(GAMES[game].ranking.allTime === "rating");
});

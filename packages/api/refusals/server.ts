import { defaultName } from "#rules/text.ts";
import { GAME_IDS, GAME_TITLES, type GameId } from "#rules/titles.ts";
import * as match from "#text/refusals-match";
import * as names from "#text/refusals-names";
import * as t from "#text/refusals-server";
import { PERIODS } from "../leaderboards/boards.ts";

function titled(say: (values: { game: string }) => string) {
  return ({ game }: { game: GameId }) => say({ game: GAME_TITLES[game] });
}

/** For a request that has a name for each of several seats. */
function ofSeat<Values>(say: (values: Values) => string) {
  return (values: Values & { seat: number }) =>
    t.ofSeat({ player: defaultName(values.seat), sentence: say(values) });
}

/** What the server itself may say. */
export const SENTENCES = {
  ...t,
  "match-over": match["match-over"],
  "no-such-seat": match["no-such-seat"],
  "name-empty/seat": ofSeat(names["name-empty"]),
  "name-too-long/seat": ofSeat(names["name-too-long"]),
  "name-invisible/seat": ofSeat(names["name-invisible"]),
  "no-quick-match": titled(t["no-quick-match"]),
  "ranked-game-open": titled(t["ranked-game-open"]),
  "no-such-game": () => t["no-such-game"]({ ids: GAME_IDS.join(", ") }),
  "no-such-board/admin": () =>
    t["no-such-board/admin"]({ ids: GAME_IDS.join(", "), periods: PERIODS.join(", ") }),
};

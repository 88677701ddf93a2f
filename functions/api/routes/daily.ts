import type { Daily } from "#api";
import type { DAILY_ROUTES } from "#api/daily/routes.ts";
import { GAME_IDS, type GameId } from "#rules";
import { DAY, dayOf, isoTime, startOf } from "../../base/time.ts";
import { overallPoints } from "../../boards/tallies.ts";
import { attemptsOn, startAttempt } from "../../daily/attempts.ts";
import { dailiesPage, dailyStatsOf } from "../../daily/history.ts";
import type { StoredMatch } from "../../matches/match.ts";
import { presentMatch } from "../../play/present.ts";
import { streakOf } from "../../results/streak.ts";
import { acceptGame } from "../parameters.ts";
import type { RouteHandlers } from "../router.ts";

export const dailyHandlers: RouteHandlers<typeof DAILY_ROUTES> = {
  async today(services, { caller }) {
    const { id } = await caller;
    const day = dayOf(services.now());
    const attempts = await attemptsOn(services, id, day);
    return {
      day,
      resetsAt: isoTime(startOf(day) + DAY),
      challenges: GAME_IDS.map((game, index) => presentDaily(game, attempts[index])),
      streak: await streakOf(services, id),
    };
  },

  async startDaily(services, { caller, params }) {
    const player = await caller;
    return presentMatch(
      services,
      await startAttempt(services, player.id, acceptGame(params.game)),
      player,
    );
  },

  myDailies: async (services, { caller, query }) =>
    dailiesPage(services, await caller, query.cursor),

  dailyStats: async (services, { caller }) => dailyStatsOf(services, await caller),
};

function presentDaily(game: GameId, match: StoredMatch | undefined): Daily {
  if (!match) return { game, state: "new" };
  const { id: matchId, daily, play } = match;
  if (!play.result || daily?.score === undefined) return { game, state: "playing", matchId };
  const { score } = daily;
  return {
    game,
    state: "done",
    matchId,
    score,
    points: overallPoints(game, score),
    reason: play.result.reason,
  };
}

import { loadEngineFor } from "#engines";
import { BOT_DEVIATION, NEWCOMER, type Strength } from "../boards/rating.ts";
import { standingAt } from "../boards/standings.ts";
import { ratedIn } from "../boards/tallies.ts";
import type { StoredMatch } from "../matches/match.ts";
import type { Store } from "../store/store.ts";

/** Fixed when a rated match starts, so that its two results can be recorded apart. */
export async function strengthsIn(store: Store, match: StoredMatch): Promise<Strength[]> {
  const { game } = match.play;
  return Promise.all(
    match.seats.map(async (seat) => {
      if (seat.kind === "bot" && seat.level !== "beginner") {
        const rating = (await loadEngineFor(game)).botRatings?.[seat.level] ?? NEWCOMER.rating;
        return { rating, deviation: BOT_DEVIATION };
      }
      const standing =
        seat.kind === "human"
          ? await store.get(standingAt(seat.playerId, { game, kind: "all-time" }))
          : undefined;
      const { score: figure, rating: own } = ratedIn(standing?.data);
      return { rating: own.rating, deviation: own.deviation, games: own.games, figure };
    }),
  );
}

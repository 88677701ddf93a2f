import type { GameStats, Stats } from "#api";
import { NO_CAREER, presentCareer, type Career } from "#api/account/career.ts";
import { GAME_IDS, GAMES, type GameId } from "#rules";
import { standingAt } from "../boards/standings.ts";
import { historyPage } from "../matches/pointers.ts";
import { playerItem, type Player } from "../players/player.ts";
import { careerIn, CAREERS, mergeCareers } from "../results/career.ts";
import type { Store } from "../store/store.ts";
import { update } from "../store/update.ts";

/** The games that were recorded before careers were kept. They are counted once, from the history. */
interface EarlierGames {
  readonly careers: Readonly<Partial<Record<GameId, Career>>>;
  /** Where the count has got to. `null` once it is done. */
  readonly cursor?: string | null;
}

const MATCHES_A_REQUEST = 200;
const NONE: EarlierGames = { careers: {}, cursor: null };

const earlierGamesAt = playerItem<EarlierGames>("career#earlier");

export async function statsOf(store: Store, player: Player): Promise<Stats> {
  const rated = GAME_IDS.filter((game) => GAMES[game].ranking.allTime === "rating");
  const [earlier, careers, standings] = await Promise.all([
    player.hasWholeCareer ? NONE : countEarlierGames(store, player.id),
    store.getMany(GAME_IDS.map((game) => CAREERS.at(player.id, game))),
    store.getMany(rated.map((game) => standingAt(player.id, { game, kind: "all-time" }))),
  ]);
  const games = GAME_IDS.map((game, at): [GameId, GameStats] => {
    const career = mergeCareers(game, earlier.careers[game] ?? NO_CAREER, careers[at] ?? NO_CAREER);
    return [game, presentCareer(career, standings[rated.indexOf(game)]?.score ?? null)];
  });
  return { games: Object.fromEntries(games), isComplete: earlier.cursor === null };
}

/** The sums and the cursor are one item, so no page is counted twice. */
async function countEarlierGames(store: Store, playerId: string): Promise<EarlierGames> {
  const { after } = await update(store, earlierGamesAt(playerId), async (earlier) => {
    if (earlier?.cursor === null) return earlier;
    const { matches, cursor } = await historyPage(
      store,
      playerId,
      earlier?.cursor,
      MATCHES_A_REQUEST,
    );
    const careers = { ...earlier?.careers };
    for (const match of matches.filter(
      ({ dueAt, isInCareers }) => dueAt === null && !isInCareers,
    )) {
      const { game } = match.play;
      careers[game] = mergeCareers(game, careerIn(match, playerId), careers[game] ?? NO_CAREER);
    }
    return { careers, cursor };
  });
  return after;
}

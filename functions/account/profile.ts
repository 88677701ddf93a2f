import type { Profile } from "#api";
import { GAME_IDS, type GameId } from "#rules";
import { LASTING_KINDS, hasBoard, isDaily } from "../boards/boards.ts";
import { presentRating } from "../boards/rating-figure.ts";
import { standingAt, STANDINGS, type Standing } from "../boards/standings.ts";
import type { Services } from "../platform/services.ts";
import { presentPasskeys } from "../players/passkeys.ts";
import { presentPlayer, type Player } from "../players/player.ts";
import { streakOf } from "../results/streak.ts";
import { collect, type KeyRange } from "../store/store.ts";

export async function profileOf(services: Services, player: Player): Promise<Profile> {
  const boards = GAME_IDS.flatMap((game) => LASTING_KINDS.map((kind) => ({ game, kind }))).filter(
    hasBoard,
  );
  const [standings, streak] = await Promise.all([
    services.store.getMany(boards.map((board) => standingAt(player.id, board))),
    streakOf(services, player.id),
  ]);
  const bests = boards.flatMap(({ game, kind }, index) => {
    const standing = standings[index];
    if (!standing || standing.score === null) return [];
    const { score, matchId, rating: own, againstBots } = standing;
    const rating = own && presentRating({ rating: own, againstBots });
    return [{ game, period: kind, score, matchId, rating }];
  });
  const withoutBest = GAME_IDS.filter((game) => !bests.some((best) => best.game === game));
  const dailies = await Promise.all(withoutBest.map((game) => latestDaily(services, player, game)));
  return {
    dailies: dailies.flat(),
    player: presentPlayer(player),
    hasRecoveryCode: player.recovery !== null,
    passkeys: presentPasskeys(player),
    unlisted: player.unlisted ?? false,
    isListingUndecided: player.isListingUndecided ?? false,
    streak,
    bests,
  };
}

async function latestDaily(
  { store }: Services,
  { id }: Player,
  game: GameId,
): Promise<Profile["dailies"]> {
  const { pk, prefix } = STANDINGS.of(id);
  const days: KeyRange<Standing> = { pk, prefix: `${prefix}${game}/day/` };
  const latest = await collect(store.list(days, { backwards: true, pageSize: 1 }), 1);
  return latest.flatMap(({ data: { board, score, matchId } }) =>
    isDaily(board) && score !== null ? [{ game, day: board.first, score, matchId }] : [],
  );
}

import type { DataExport, Profile } from "#api";
import { GAME_IDS, type GameId, type MatchRecord } from "#rules";
import { isoTime } from "../base/time.ts";
import { boardId, LASTING_KINDS, hasBoard, isDaily } from "../boards/boards.ts";
import { presentRating } from "../boards/rating-figure.ts";
import { standingAt, STANDINGS, type Standing } from "../boards/standings.ts";
import { exportChallenges } from "../challenges/own-data.ts";
import { leaguesOf } from "../leagues/league.ts";
import { weeksWonBy } from "../leagues/own-data.ts";
import { isOver, seatsOf, type StoredMatch } from "../matches/match.ts";
import { historyPage } from "../matches/pointers.ts";
import { reactionsOf } from "../matches/reactions.ts";
import { partiesOf } from "../parties/own-data.ts";
import type { Services } from "../platform/services.ts";
import { namesIn, presentRecord, presentSummary } from "../play/present.ts";
import { presentPlayer, type Player } from "../players/player.ts";
import { presentSubscriptions } from "../players/subscriptions.ts";
import { streakOf } from "../results/streak.ts";
import { collect, type KeyRange } from "../store/store.ts";
import { countReports, reportAt } from "./reports.ts";
import { statsOf } from "./stats.ts";

/** Ten of the largest records stay well inside the 6 MB of a function's answer. */
const EXPORT_PAGE_MATCHES = 10;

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

export async function exportPage(
  services: Services,
  player: Player,
  cursor: string | undefined,
): Promise<DataExport> {
  const { store } = services;
  const [profile, leagues, standings, page, report, stats] = await Promise.all([
    profileOf(services, player),
    leaguesOf(store, player.id),
    cursor === undefined ? collect(store.list(STANDINGS.of(player.id))) : [],
    historyPage(store, player.id, cursor, EXPORT_PAGE_MATCHES),
    store.get(reportAt(player.id)),
    statsOf(store, player),
  ]);
  const names = await namesIn(store, page.matches, player);
  return {
    ...profile,
    reportsOfName: countReports(report?.data),
    reportedNames: report?.data.names?.map(({ text }) => text) ?? [],
    firstVisit: isoTime(player.createdAt),
    stats,
    leagues,
    ...(cursor === undefined && {
      challenges: await exportChallenges(store, player.id),
      weeksWon: await weeksWonBy(store, player.id),
      parties: await partiesOf(services, player.id),
    }),
    subscriptions: await presentSubscriptions(store, player.id),
    standings: standings.flatMap(({ data: { board, score, matchId } }) =>
      score === null ? [] : [{ board: boardId(board), score, matchId }],
    ),
    matches: page.matches.map((match) => ({
      ...presentSummary(match, names, player),
      record: presentRecord(match, names),
      moves: isOver(match) ? undefined : ownMoves(match, player),
      reactions: reactionsOf(match, player.id),
    })),
    cursor: page.cursor,
  };
}

function ownMoves(match: StoredMatch, player: Player): MatchRecord["moves"] {
  const seats = seatsOf(match, player.id);
  return match.play.log.filter(({ seat }) => seats.includes(seat));
}

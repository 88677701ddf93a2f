import type { DataExport } from "#api";
import type { MatchRecord } from "#rules";
import { isoTime } from "../base/time.ts";
import { boardId } from "../boards/boards.ts";
import { STANDINGS } from "../boards/standings.ts";
import { exportChallenges } from "../challenges/own-data.ts";
import { logEarlierDailies } from "../daily/earlier.ts";
import { everyDaily } from "../daily/history.ts";
import { leaguesOf } from "../leagues/league.ts";
import { weeksWonBy } from "../leagues/own-data.ts";
import { isOver, seatsOf, type StoredMatch } from "../matches/match.ts";
import { historyPage } from "../matches/pointers.ts";
import { reactionsOf } from "../matches/reactions.ts";
import { partiesOf } from "../parties/own-data.ts";
import type { Services } from "../platform/services.ts";
import { namesIn } from "../play/names.ts";
import { presentRecord, presentSummary } from "../play/present.ts";
import type { Player } from "../players/player.ts";
import { presentSubscriptions } from "../players/subscriptions.ts";
import { collect } from "../store/store.ts";
import { profileOf } from "./profile.ts";
import { countReports, reportAt } from "./reports.ts";
import { statsOf } from "./stats.ts";

/** Ten of the largest records stay well inside the 6 MB of a function's answer. */
const EXPORT_PAGE_MATCHES = 10;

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
    logEarlierDailies(services, player),
  ]);
  const namesFor = await namesIn(store, page.matches, player);
  return {
    ...profile,
    reportsOfName: countReports(report?.data),
    reportedNames: report?.data.names?.map(({ text }) => text) ?? [],
    firstVisit: isoTime(player.createdAt),
    stats,
    leagues,
    ...(cursor === undefined && {
      challenges: await exportChallenges(store, player.id),
      days: await everyDaily(store, player.id),
      weeksWon: await weeksWonBy(store, player.id),
      parties: await partiesOf(services, player.id),
    }),
    subscriptions: await presentSubscriptions(store, player.id),
    standings: standings.flatMap(({ data: { board, score, matchId } }) =>
      score === null ? [] : [{ board: boardId(board), score, matchId }],
    ),
    matches: page.matches.map((match) => ({
      ...presentSummary(match, namesFor(match), player),
      record: presentRecord(match, namesFor(match)),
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

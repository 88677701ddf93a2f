import type { League, LeagueTable, Player as PublicPlayer } from "#api";
import { GAME_IDS, itemAt, sum } from "#rules";
import { ranked } from "../base/ranks.ts";
import { dayOf } from "../base/time.ts";
import { weekBoard } from "../boards/boards.ts";
import { standingAt } from "../boards/standings.ts";
import { countedDays, totalOf, type DayScores } from "../boards/tallies.ts";
import type { Services } from "../platform/services.ts";
import { namesOf, playerNamed, type Player } from "../players/player.ts";
import { refusalToJoin, type StoredLeague } from "./league.ts";

/** The members' points from the dailies, all of which are in their standings on the overall week. */
export async function presentLeague(
  { store, now }: Services,
  league: StoredLeague,
  viewer: Player | null,
): Promise<League> {
  const { id, name, members } = league;
  const today = dayOf(now());
  const board = weekBoard("overall", today);
  const [names, standings] = await Promise.all([
    namesOf(store, members, viewer),
    store.getMany(members.map((member) => standingAt(member, board))),
  ]);
  const shown = members.flatMap((member, index) => {
    const player = playerNamed(names, member);
    return player ? { player, days: standings[index]?.days } : [];
  });
  const refusal = refusalToJoin(league, viewer?.id);
  return {
    id,
    name,
    founderId: itemAt(members, 0),
    isMember: viewer !== null && members.includes(viewer.id),
    closedBecause: refusal?.message,
    refusal: refusal && { code: refusal.code, detail: refusal.message, values: refusal.values },
    today: tableOf(shown.map(({ player, days }) => ({ player, games: days?.[today] ?? {} }))),
    week: tableOf(
      shown.map(({ player, days }) => ({ player, games: byGame(countedDays(board, days)) })),
    ),
  };
}

function byGame(days: readonly DayScores[]): DayScores {
  const played = GAME_IDS.filter((game) => days.some((day) => day[game] !== undefined));
  return Object.fromEntries(played.map((game) => [game, sum(days.map((day) => day[game] ?? 0))]));
}

function tableOf(rows: readonly { player: PublicPlayer; games: DayScores }[]): LeagueTable {
  const totalled = rows.map((row) => ({ ...row, points: totalOf(row.games) }));
  return ranked(totalled, ({ points }) => points);
}

import type { Challenge, Match } from "#api";
import { GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/share";
import * as standings from "#text/standings";
import { pictureOf } from "#web/games/pictures.ts";
import { scoringOf } from "#web/games/scoring.ts";
import { dayText } from "#web/platform/format/dates.ts";
import { SITE_NAME } from "#web/platform/site.ts";
import { challengePath } from "#web/play/challenge-path.ts";
import { scorePhrase } from "../score-phrase.ts";

export interface Shared {
  readonly challenge: Challenge;
  /** The sender's own game on that deal, once it is over. */
  readonly match?: Match | undefined;
  /** The length of the streak, if that game is today's daily. */
  readonly streak?: number | undefined;
}

/** A score, a picture of how it came about, and the link to the same deal. */
export function messageOf({ challenge, match, streak = 0 }: Shared, origin: string): string {
  const { game, mine, entries } = challenge;
  const where = { game: GAME_TITLES[game], site: SITE_NAME };
  const link = origin + challengePath(challenge);
  if (typeof mine?.score !== "number") return `${t.unplayed(where)}\n${link}`;

  const { day, score: dailyScore = mine.score } = match?.daily ?? {};
  const played = {
    game: day ? where.game : t.gameOnSite(where),
    score: scoresIn(challenge, mine.score, dailyScore),
  };
  const own = entries.find(({ matchId }) => matchId === mine.matchId);
  const result =
    own && entries.length > 1
      ? t.scoreAndPlace({ ...played, place: own.rank, total: entries.length })
      : t.score(played);
  return [
    day ? `${t.daily({ site: SITE_NAME, day: dayText(day) })} ${result}` : result,
    ...pictureIn(match),
    ...(streak > 1 ? [`🔥 ${standings.days({ count: streak })}`] : []),
    t.dare(),
    link,
  ].join("\n");
}

/** "31 points (55% of par)", where a daily measures the game in another way. */
function scoresIn(challenge: Challenge, score: number, dailyScore: number): string {
  const phrase = scorePhrase(challenge, score);
  const asDaily = dailyScore === score ? phrase : scoringOf(challenge.game).day.phrase(dailyScore);
  return asDaily === phrase ? phrase : `${phrase} (${asDaily})`;
}

function pictureIn(match: Match | undefined): string[] {
  if (!match?.view || match.seat === null || match.status.phase !== "over") return [];
  return pictureOf(match.game)(match.view, match.seat, match.status);
}

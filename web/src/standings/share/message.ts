import type { Challenge, Match } from "#api";
import { plural } from "#rules/text.ts";
import { GAME_TITLES } from "#rules/titles.ts";
import { pictureOf } from "#web/games/pictures.ts";
import { scoringOf } from "#web/games/scoring.ts";
import { dayText } from "#web/platform/format/dates.ts";
import { ordinal } from "#web/platform/format/numbers.ts";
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
  const title = GAME_TITLES[game];
  const link = origin + challengePath(challenge);
  if (typeof mine?.score !== "number") {
    const terms = "The same deal for everyone, and one attempt each.";
    return [`${title} on ${SITE_NAME}.`, terms, link].join("\n");
  }

  const own = entries.find(({ matchId }) => matchId === mine.matchId);
  const place = own && entries.length > 1 ? `, ${ordinal(own.rank)} of ${entries.length}` : "";
  const score = scorePhrase(challenge, mine.score);
  const { day, score: dailyScore } = match?.daily ?? {};
  const asDaily = dailyScore === undefined ? score : scoringOf(game).day.phrase(dailyScore);
  const played = day ? `${SITE_NAME} daily, ${dayText(day)}. ${title}` : `${title} on ${SITE_NAME}`;
  return [
    `${played}: ${score}${asDaily === score || dailyScore === mine.score ? "" : ` (${asDaily})`}${place}.`,
    ...pictureIn(match),
    ...(streak > 1 ? [`🔥 ${plural(streak, "day")}`] : []),
    "You get the same deal. Can you beat that?",
    link,
  ].join("\n");
}

function pictureIn(match: Match | undefined): string[] {
  if (!match?.view || match.seat === null || match.status.phase !== "over") return [];
  return pictureOf(match.game)(match.view, match.seat, match.status);
}

// Adds the games on this device to the server's statistics.
import type { GameStats, Stats } from "#api";
import {
  careerOf,
  joinCareers,
  NO_CAREER,
  presentCareer,
  type Career,
} from "#api/account/career.ts";
import { botsOf, peopleIn, type LocalMatch } from "#referee/local-match.ts";
import { itemAt } from "#rules/lists.ts";

export function withDeviceGames(
  served: Stats["games"],
  matches: readonly LocalMatch[],
): Stats["games"] {
  const games = { ...served };
  for (const game of new Set(matches.map(({ play }) => play.game))) {
    const stats = games[game];
    const career = matches
      .filter(({ play }) => play.game === game)
      .reduce(
        (sofar, match) => joinCareers(game, sofar, careerIn(match)),
        stats ? careerFrom(stats) : NO_CAREER,
      );
    games[game] = presentCareer(career, stats?.rating ?? null);
  }
  return games;
}

export function isShared(match: LocalMatch): boolean {
  return peopleIn(match).length > 1;
}

function careerIn(match: LocalMatch): Career {
  // A game that is tried again has a deal that the player has seen, so its result says nothing.
  const hasResult = !isShared(match) && match.givenMoves === null;
  return careerOf({
    matchId: match.id,
    // A device does not keep when a game ended.
    endedAt: Date.parse(match.createdAt),
    ratingBefore: null,
    play: match.play,
    bots: botsOf(match),
    seat: hasResult ? itemAt(peopleIn(match), 0) : null,
  });
}

function careerFrom({ played, scored, mean, best, against, recent }: GameStats): Career {
  return {
    played,
    scored,
    total: (mean ?? 0) * scored,
    best,
    against,
    recent: recent.map((game) => ({ ...game, endedAt: Date.parse(game.endedAt) })),
  };
}

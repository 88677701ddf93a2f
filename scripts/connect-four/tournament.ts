import { pick, range, sum, type BotLevel, type Seat } from "#rules";
import { openColumns, seatOf } from "#rules/connect-four/index.ts";
import { PLAYER_ONE_FIRST, playOut, seeded } from "#engines/connect-four/fixtures.ts";
import type { ConnectFourEngine } from "#engines/connect-four/index.ts";
import { GRADED_LEVELS, type GradedLevel } from "#engines/skill.ts";

/** The games between two levels, from the stronger one's side. */
export interface Pairing<Level extends BotLevel = GradedLevel> {
  readonly stronger: Level;
  readonly weaker: Level;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

type Ratings = Record<GradedLevel, number>;

const MEDIUM_RATING = 1500;
const FITTING_ROUNDS = 5000;

/** The two take turns to start. */
export function playPairing<Level extends BotLevel>(
  engine: Pick<ConnectFourEngine, "botMove">,
  stronger: Level,
  weaker: Level,
  games: number,
): Pairing<Level> {
  const scores = range(games).map((game) => {
    const random = seeded(`${stronger} ${weaker} ${game}`);
    const { outcome } = playOut(PLAYER_ONE_FIRST, (view) => {
      const seat = seatOf(view.next);
      return engine.botMove(seat === game % 2 ? stronger : weaker, view, seat, random).column;
    });
    return outcome.scores[game % 2];
  });
  const count = (score: number): number => scores.filter((it) => it === score).length;
  return { stronger, weaker, wins: count(1), draws: count(0.5), losses: count(0) };
}

/** In how many games random legal moves beat a bot. Seat 0 moves first. */
export function randomWins(
  engine: Pick<ConnectFourEngine, "botMove">,
  level: BotLevel,
  randomSeat: Seat,
  games: number,
): number {
  return range(games).filter((game) => {
    const random = seeded(`random ${randomSeat} ${level} ${game}`);
    const { outcome } = playOut(PLAYER_ONE_FIRST, (view) => {
      const seat = seatOf(view.next);
      if (seat === randomSeat) return pick(openColumns(view.board), random);
      return engine.botMove(level, view, seat, random).column;
    });
    return outcome.scores[randomSeat] === 1;
  }).length;
}

/** The share of the points won less that expected. One added draw keeps a clean sweep finite. */
function surprise({ stronger, weaker, wins, draws, losses }: Pairing, ratings: Ratings): number {
  const expected = 1 / (1 + 10 ** ((ratings[weaker] - ratings[stronger]) / 400));
  return (wins + (draws + 1) / 2) / (wins + draws + losses + 1) - expected;
}

/** The likeliest ratings on the Elo scale for pairings of equal length, with `medium` at 1500. */
export function fitRatings(pairings: readonly Pairing[]): Ratings {
  const ratings = { easy: 0, medium: 0, hard: 0, perfect: 0 };
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    for (const level of GRADED_LEVELS) {
      const side = (it: Pairing): number =>
        Number(it.stronger === level) - Number(it.weaker === level);
      ratings[level] += 100 * sum(pairings.map((it) => side(it) * surprise(it, ratings)));
    }
  }
  const shift = MEDIUM_RATING - ratings.medium;
  for (const level of GRADED_LEVELS) ratings[level] = Math.round(ratings[level] + shift);
  return ratings;
}

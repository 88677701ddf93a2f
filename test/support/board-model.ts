// What the boards should hold, worked out plainly from the list of a player's results.
import rate from "glicko2-lite";

const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

export function bestAndAverage(guesses: number[]) {
  const solved = guesses.filter((count) => count <= 10);
  return {
    "mastermind/all-time": solved.length > 0 ? Math.min(...solved) : null,
    "mastermind/average": guesses.length >= 10 ? total(guesses.slice(-10)) / 10 : null,
  };
}

/** From each day's total of guesses so far this week, today's being the last. */
export function mastermindDailies(days: number[]) {
  const points = days.map((guesses) => Math.min(Math.round((100 * (33 - guesses)) / 24), 100));
  return {
    "mastermind/today": days.at(-1),
    "mastermind/week": total([...days, 33, 33, 33, 33].sort((a, b) => a - b).slice(0, 5)),
    "overall/today": points.at(-1),
    "overall/week": total(points.sort((a, b) => b - a).slice(0, 5)),
  };
}

interface Glicko {
  rating: number;
  rd: number;
  vol: number;
  games: number;
}

export interface ModelRating extends Glicko {
  figure: number;
}

export const UNRATED: ModelRating = { rating: 1500, rd: 350, vol: 0.06, games: 0, figure: 800 };

/** For a player who has won nothing from the bots. */
const CEILING = 1200;

const cautious = ({ rating, rd }: Glicko) => Math.min(Math.round(rating - 2 * rd), CEILING);

function afterGame(own: Glicko, other: Pick<Glicko, "rating" | "rd">, score: number): Glicko {
  return {
    ...rate(own.rating, own.rd, own.vol, [[other.rating, other.rd, score]]),
    games: own.games + 1,
  };
}

export function afterLosing(own: ModelRating, other: Pick<Glicko, "rating" | "rd">): ModelRating {
  const next = afterGame(own, other, 0);
  return { ...next, figure: Math.min(own.figure, cautious(next)) };
}

/** A win over a person, who counts for what they have proved. */
export function afterBeating(own: ModelRating, other: ModelRating): ModelRating {
  const proved = { ...other, rating: other.rating - 3 * Math.max(other.rd - 80, 0) };
  const counted = own.games === 0 ? other : other.games < 5 ? null : proved;
  const next = counted ? afterGame(own, counted, 1) : own;
  return { ...next, figure: Math.max(own.figure, cautious(next)) };
}

export function entryFor({ rating, games, figure }: ModelRating) {
  return { score: figure, rating: { rating: Math.round(rating), games } };
}

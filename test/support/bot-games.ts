import { finishedMatchOf, playBots, reviewRecord, type Review } from "#engines";
import {
  BOT_LEVELS,
  range,
  sum,
  unwrap,
  type BotLevel,
  type GameId,
  type MatchState,
} from "#rules";
import { newMatch, recordOf } from "./matches.ts";

export function botGame(
  game: GameId,
  levels: readonly BotLevel[],
  options = {},
  seed = 1,
): Promise<MatchState> {
  return playBots(newMatch(game, levels.length, options, seed), levels);
}

export async function reviewOf(match: MatchState, seat = 0): Promise<Review> {
  return unwrap(await reviewRecord(recordOf(match), seat));
}

/** What an engine's `review` takes. The caller names the game's own type. */
export function finishedMatch<Finished>(match: MatchState, seat = 0, toBeat?: number): Finished {
  return unwrap(finishedMatchOf({ ...recordOf(match), toBeat }, seat)) as Finished;
}

export function figuresOf({ figures }: Review): Record<string, string> {
  return Object.fromEntries(figures.map(({ label, value }) => [label, value]));
}

/** Each level with the one below it. */
export const RIVALS = BOT_LEVELS.slice(1).map((level, at) => [level, BOT_LEVELS[at]!] as const);

export const TOURNAMENTS = [
  { name: "Adagrams", game: "adagrams", options: {}, games: 200 },
  { name: "Yahtzee", game: "yahtzee", options: {}, games: 800 },
  { name: "Mastermind, letter clues", game: "mastermind", options: { rounds: 2 }, games: 1000 },
  {
    name: "Mastermind, count clues",
    game: "mastermind",
    options: { rounds: 2, clues: "counts" },
    games: 1000,
  },
] as const;

/** Seeded games between two levels, which change seats each game, from the first one's side. */
export async function playRivals(
  { game, options, games }: (typeof TOURNAMENTS)[number],
  levels: readonly [BotLevel, BotLevel],
) {
  const results: { winners: number[]; scores: number[] }[] = [];
  for (const seed of range(games)) {
    const seats = seed % 2 === 0 ? [0, 1] : [1, 0];
    const seating = seats.map((seat) => levels[seat]!);
    const { winners, scores } = (await botGame(game, seating, options, seed)).result!;
    results.push({
      winners: winners.map((seat) => seats[seat]!),
      scores: seats.map((seat) => scores[seat]!),
    });
  }
  const winsOf = (side: number) => results.filter(({ winners }) => !winners.includes(1 - side));
  const meanOf = (side: number) => sum(results.map(({ scores }) => scores[side]!)) / games;
  const [wins, losses] = [winsOf(0).length, winsOf(1).length];
  return { wins, ties: games - wins - losses, losses, mean: meanOf(0), rivalMean: meanOf(1) };
}

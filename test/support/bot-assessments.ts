import { GRADED_LEVELS } from "#engines/skill.ts";
import { range, sum } from "#rules";
import { botGame, reviewOf } from "./bot-games.ts";

/** `games` is for each level. */
export const ASSESSED = [
  { game: "adagrams", games: 100 },
  { game: "yahtzee", games: 60 },
  { game: "yahtzee", games: 40, rivals: ["hard"] },
  { game: "mastermind", games: 200 },
  { game: "connect-four", games: 24, rivals: ["medium", "hard"] },
] as const;

function centred(values: number[]): number[] {
  return values.map((value) => value - sum(values) / values.length);
}

/** Skill by level, every Luck, and how far a bot's Skill moves with its Luck from game to game. */
export async function assessBots({ game, games, rivals }) {
  const levels = {};
  const [skills, lucks] = [[], []];
  for (const [at, level] of GRADED_LEVELS.entries()) {
    const reviews = [];
    // The perfect bot is slow against a rival, and always earns the same.
    for (const number of range(rivals && level === "perfect" ? 2 : games)) {
      const seats = rivals ? [level, rivals[number % rivals.length]] : [level];
      const review = await reviewOf(await botGame(game, seats, {}, at * games + number));
      if (review.skill !== null) reviews.push(review);
    }
    levels[level] = reviews.map(({ skill }) => skill);
    skills.push(...centred(levels[level]));
    lucks.push(...reviews.flatMap(({ luck }) => luck ?? []));
  }
  const dot = (a: number[], b: number[]) => sum(a.map((value, at) => value * b[at]));
  const luck = centred(lucks);
  return {
    levels,
    lucks,
    correlation: dot(skills, luck) / Math.sqrt(dot(skills, skills) * dot(luck, luck)),
  };
}

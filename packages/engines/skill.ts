import { BOT_LEVELS, type BotLevel } from "#rules/bots.ts";

/** The beginner bot is below the scale, as it is below the ratings. */
export type GradedLevel = Exclude<BotLevel, "beginner">;

export const GRADED_LEVELS: readonly GradedLevel[] = BOT_LEVELS.filter(
  (level) => level !== "beginner",
);

/** What each bot earns in a typical game, so that Skill means the same in every game. */
export const BOT_SKILL: Readonly<Record<GradedLevel, number>> = {
  easy: 40,
  medium: 60,
  hard: 80,
  perfect: 100,
};

/** What the fallible bots typically give away, in a game's own measure. */
export type BotLosses = Readonly<Record<Exclude<GradedLevel, "perfect">, number>>;

/** Straight lines from one bot to the next, and below the easy bot a curve that nears 0. */
export function skillOf(givenAway: number, botLosses: BotLosses): number {
  let above = { givenAway: 0, skill: BOT_SKILL.perfect };
  for (const level of ["hard", "medium", "easy"] as const) {
    const below = { givenAway: botLosses[level], skill: BOT_SKILL[level] };
    if (givenAway <= below.givenAway) {
      const share = (givenAway - above.givenAway) / (below.givenAway - above.givenAway);
      // Rounding down keeps 100 for faultless play.
      return Math.floor(above.skill - share * (above.skill - below.skill));
    }
    above = below;
  }
  return Math.floor(above.skill * (above.givenAway / givenAway) ** 1.5);
}

import { expect, test } from "vitest";
import { BOT_SKILL, GRADED_LEVELS } from "#engines/skill.ts";
import { sum } from "#rules";
import { ASSESSED, assessBots } from "#test/support/bot-assessments.ts";

const mean = (values: number[]) => sum(values) / values.length;

test.each(ASSESSED)(
  "in $game (%#), Skill rises with the bots, and Luck is a percentile apart from it",
  async (kind) => {
    const { levels, lucks, correlation } = await assessBots(kind);
    const skills = GRADED_LEVELS.map((level) => mean(levels[level]));
    for (const [at, level] of GRADED_LEVELS.entries()) {
      expect(Math.abs(skills[at] - BOT_SKILL[level]), level).toBeLessThan(15);
      if (at > 0) expect(skills[at], level).toBeGreaterThan(skills[at - 1] + 5);
    }
    expect(Math.min(...levels.perfect)).toBe(100);
    if (kind.game === "connect-four") return expect(lucks).toEqual([]);

    expect(Math.abs(correlation)).toBeLessThan(0.2);
    for (const bound of [25, 75]) {
      const below = (100 * lucks.filter((luck) => luck <= bound).length) / lucks.length;
      expect(Math.abs(below - bound), `at or below ${bound}`).toBeLessThan(12);
    }
  },
);

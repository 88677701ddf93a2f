import { reviewRecord } from "#engines";
import { GRADED_LEVELS } from "#engines/skill.ts";
import { range, sum } from "#rules";
import { ASSESSED, assessBots } from "#test/support/bot-assessments.ts";
import { afterMoves, newMatch, recordOf } from "#test/support/matches.ts";

/** Five codes of 30 guesses each, which tell as little as they can. */
async function longestReview(options: { length: number; colours: number; clues: string }) {
  let match = newMatch("mastermind", 1, { ...options, maxGuesses: 30, rounds: 5 });
  for (const number of range(150)) {
    const code = (number % 30)
      .toString(2)
      .padStart(options.length, "0")
      .slice(-options.length)
      .replace(/./g, (bit) => "AB"[bit]);
    if (!match.result) match = afterMoves(match, [0, { type: "guess", code }]);
  }
  const before = process.cpuUsage();
  await reviewRecord(recordOf(match), 0);
  const { user, system } = process.cpuUsage(before);
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  return {
    ...options,
    guesses: match.log.length,
    "CPU ms": Math.round((user + system) / 1000),
    "peak MB": peak,
  };
}

export async function run(): Promise<void> {
  console.log("The longest Mastermind reviews");
  console.table([
    await longestReview({ length: 6, colours: 8, clues: "counts" }),
    await longestReview({ length: 6, colours: 8, clues: "letters" }),
    await longestReview({ length: 4, colours: 6, clues: "counts" }),
  ]);

  const rows = [];
  for (const kind of ASSESSED) {
    const { levels, lucks, correlation } = await assessBots(kind);
    const means = GRADED_LEVELS.map((level) => [
      level,
      Math.round(sum(levels[level]) / levels[level].length),
    ]);
    const fifths = range(5).map(
      (fifth) => lucks.filter((luck) => Math.floor(luck / 20) === fifth).length,
    );
    rows.push({
      game: kind.game,
      ...Object.fromEntries(means),
      "with Luck": correlation.toFixed(2),
      "Luck by fifths": fifths.join(" "),
    });
  }
  console.log("The bots' mean Skill, and its correlation with Luck");
  console.table(rows);
}

import type { BotLevel } from "#rules";
import { BOT_RATINGS, load, type ConnectFourEngine } from "#engines/connect-four/index.ts";
import { GRADED_LEVELS } from "#engines/skill.ts";
import { spread, timed } from "#test/support/timing.ts";
import { fitRatings, playPairing, randomWins } from "../../scripts/connect-four/tournament.ts";

const GAMES = 100;
const RANDOM_GAMES = 1000;

export async function run(): Promise<void> {
  const engine = await load();
  const times: Record<BotLevel, number[]> = {
    beginner: [],
    easy: [],
    medium: [],
    hard: [],
    perfect: [],
  };
  const botMove: ConnectFourEngine["botMove"] = (level, ...rest) => {
    const { result, ms } = timed(() => engine.botMove(level, ...rest));
    times[level].push(ms);
    return result;
  };

  const pairings = GRADED_LEVELS.flatMap((stronger, index) =>
    GRADED_LEVELS.slice(0, index).map((weaker) =>
      playPairing({ botMove }, stronger, weaker, GAMES),
    ),
  );
  const ratings = fitRatings(pairings);
  console.log(`Connect Four bots: ${GAMES} seeded games a pair`);
  console.table(pairings);
  console.log("Ratings, and CPU ms for a reply");
  console.table(
    Object.fromEntries(
      GRADED_LEVELS.map((it) => [
        it,
        { fitted: ratings[it], "in use": BOT_RATINGS[it], ...spread(times[it]) },
      ]),
    ),
  );

  console.log(`Wins of random legal play, in ${RANDOM_GAMES} seeded games from each seat`);
  console.table(
    (["beginner", "easy"] as const).map((level) => ({
      level,
      "moving first": randomWins({ botMove }, level, 0, RANDOM_GAMES),
      "moving second": randomWins({ botMove }, level, 1, RANDOM_GAMES),
    })),
  );
  console.log("CPU ms for the beginner bot's reply", spread(times.beginner));
}

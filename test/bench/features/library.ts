// The bundles that ship, with each engine already loaded.
import { pathToFileURL } from "node:url";
import { BOT_LEVELS, range, unwrap } from "#rules";
import { newMatch, recordOf } from "#test/support/matches.ts";
import { seededRandom } from "#test/support/playout.ts";
import { timed } from "#test/support/timing.ts";
import { botFeatureOf, describe, featureOf, settingsOf, type Setting, type Size } from "./games.ts";
import type { Note } from "./timings.ts";

/** Connect Four's work differs most from one game to another. */
const GAMES = { adagrams: 2, yahtzee: 2, mastermind: 2, "connect-four": 10 };
/** So many of a game's positions are asked about, at even steps from its first to its last. */
const POSITIONS = 6;

interface Library {
  readonly rules: typeof import("#rules");
  readonly engines: typeof import("#engines");
}

export async function timeLibrary(bin: string, size: Size, note: Note): Promise<void> {
  const load = (name: string) => import(new URL(name, pathToFileURL(bin)).href);
  const library = { rules: await load("rules.js"), engines: await load("engines.js") };
  for (const seed of range(Math.max(...Object.values(GAMES)))) {
    for (const setting of settingsOf(size, seed)) {
      if (seed < GAMES[setting.game]) await timeGame(library, setting, seed, note);
    }
  }
}

async function timeGame({ rules, engines }: Library, setting: Setting, seed: number, note: Note) {
  const { game, seats, options, grade } = setting;
  const engine = await engines.loadEngine(game);
  const random = seededRandom(seed);
  function time<T>(feature: string, work: () => T): T {
    const { result, ms } = timed(work);
    note(feature, ms, describe(setting));
    return result;
  }

  const start = newMatch(game, seats, options, seed);
  const end = await engines.playBots(start, Array(seats).fill("easy"));
  const record = recordOf(end);
  const positions = unwrap(rules.replay(record));
  time("Any game: verifying a record", () => unwrap(rules.verifyRecord(record)));

  const match = unwrap(engines.finishedMatchOf(record, 0));
  const stride = (match.moves.length - 1) / (POSITIONS - 1);
  const asked = new Set(range(POSITIONS).map((at) => match.moves[Math.round(at * stride)]));
  for (const { index, seat, move, before } of asked) {
    const { step } = rules.matchStatus(positions[index]);
    const request = { id: "a-timed-move", seat, step, move };
    time("Any game: a move", () => unwrap(rules.playMove(positions[index], request)));
    time(featureOf(setting, "hint"), () => engine.hint(before, seat));
    for (const level of BOT_LEVELS) {
      time(botFeatureOf(setting, level), () => engine.botMove(level, before, seat, random));
    }
    if (engine.explore) {
      time(featureOf(setting, "tool or solver"), () => {
        const [first] = engine.explore!(before, seat);
        return first;
      });
    }
  }
  time(featureOf(setting, "review"), () => engine.review(match, 0));

  time(featureOf(setting, "puzzle"), () => {
    const { view, answer } = engine.puzzles.deal(grade, random, options);
    return engine.puzzles.mark(view, answer);
  });
  time("Daily: dealing or starting one", () => engine.daily.deal(random));
}

// The command as it ships. A time is from a typed line to the next prompt, or else of a whole run.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SHORT_NAMES } from "#cli/games/yahtzee/entry.ts";
import { allCodes, codeSpace, textOf } from "#engines/mastermind/codes.ts";
import { STANDARD_SHAPE } from "#engines/mastermind/standard.ts";
import { Mastermind, range, type BotLevel, type GameId, type Random } from "#rules";
import { botGame } from "#test/support/bot-games.ts";
import { recordOf } from "#test/support/matches.ts";
import { seededRandom } from "#test/support/playout.ts";
import { startNode } from "./command.ts";
import { botFeatureOf, describe, featureOf, quietGame, seatingsOf } from "./games.ts";
import { settingsOf, TOKENS, type Setting, type Size } from "./games.ts";
import type { Site } from "./site.ts";
import { medianOf, NODE_START, timedHere, type Note } from "./timings.ts";

interface Bench {
  readonly bin: string;
  readonly folder: string;
  readonly site: Site;
}

const NODE_STARTS = 9;
const MOST_LINES = { wholeGame: 200, opening: 4 };
const LINES_A_HINT = 4;
const WORDS = "fawning went quiz jinxes oboe lichen vexed sphinx umbra yeoman kiosk radar";

const cycle = <T>(items: readonly T[], turn: number) => items[turn % items.length];

/** What a careless player types. A line that is refused only brings the prompt again. */
const TYPING: Record<GameId, (turn: number, options: object, random: Random) => string> = {
  adagrams: (turn) => cycle(["at", "en", "la", ""], turn),
  yahtzee: (turn) =>
    cycle(
      Object.values(SHORT_NAMES).flatMap((box) => ["none", box]),
      turn,
    ),
  mastermind: (_, options, random) =>
    Mastermind.randomCode({ ...STANDARD_SHAPE, ...options }, random),
  "connect-four": (_turn, _options, random) => String(1 + random(7)),
};

export async function timeTerminal(bench: Bench, size: Size, note: Note): Promise<void> {
  note(
    NODE_START,
    await medianOf(NODE_STARTS, () => startNode(bench.folder, ["-e", "0"]).finish()),
  );
  for (const [setting, level] of seatingsOf(size)) await timeGame(bench, setting, level, note);
  for (const [feature, command, input] of await commandsOf(bench, size)) {
    const running = startNode(bench.folder, [bench.bin, ...command.split(" ")]);
    const { result: ownMs, ms: sitesMs } = await timedHere(() => running.finish(input));
    note(feature, ownMs + sitesMs, command);
  }
}

function flagsOf({ seats, options, columns }: Setting, level: BotLevel | null): string[] {
  const kebab = (name: string) => name.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
  const rules = columns
    ? [columns]
    : Object.entries(options).map(([name, value]) => `--${kebab(name)}=${value}`);
  const bots = level ? range(seats - 1).map(() => `--bot=${level}`) : [];
  return [...rules, ...bots, `--players=${seats - bots.length}`, "--seed=features"];
}

/** The game with the perfect bot has hints, and is played to its review. */
async function timeGame(bench: Bench, setting: Setting, level: BotLevel | null, note: Note) {
  const { game, options } = setting;
  const running = startNode(bench.folder, [
    bench.bin,
    game,
    ...flagsOf(setting, level),
    "--review",
  ]);
  const input = describe(setting);
  const random = seededRandom(1);
  note("Any game: the first prompt", (await running.awaitPrompt()).ms, input);
  for (const turn of range(level === "perfect" ? MOST_LINES.wholeGame : MOST_LINES.opening)) {
    if (level === "perfect" && turn % LINES_A_HINT === 0) {
      note(featureOf(setting, "hint"), (await running.type("?")).ms, input);
    }
    const { ms, hasEnded } = await running.type(TYPING[game](turn, options, random));
    if (hasEnded) return note(featureOf(setting, "review"), ms, input);
    note(level ? botFeatureOf(setting, level) : "Any game: a move", ms, input);
  }
  await running.finish();
}

async function commandsOf({ folder, site }: Bench, size: Size) {
  const isLarge = size === "large";
  const records = await Promise.all(
    settingsOf(size, 0).map(async ({ game, seats, options }, at) => {
      const match = await botGame(game, Array(seats).fill("easy"), options);
      writeFileSync(join(folder, `${at}.json`), JSON.stringify(recordOf(match)));
      return `${at}.json`;
    }),
  );
  const secrets = allCodes(codeSpace({ ...STANDARD_SHAPE, clues: "counts" }))
    .slice(isLarge ? 0 : -1)
    .map((code) => textOf(STANDARD_SHAPE, code));
  const server = `--server ${site.service.url}`;
  const code = (await site.regular.newRecoveryCode()).replaceAll(" ", "-");
  return [
    ...records.map((file) => ["Any game: verifying a record", `verify ${file}`]),
    ["Adagrams: meanings", `define ${isLarge ? WORDS : "went"}`],
    ["Connect Four: tool or solver", "solve connect-four", quietGame(TOKENS[size], 0)],
    ["Mastermind: tool or solver", "solve mastermind --clues counts", secrets.join("\n")],
    ["Yahtzee: tool or solver", `solve yahtzee --dice 11346${isLarge ? " --to-beat 300" : ""}`],
    ["Player: making, recovering or renaming", `me ${server} --recover ${code}`],
    ["Player: bests, history and open games", `me ${server}`],
    ["Site: boards", `leaderboard ${server} --limit 100`],
    ["Daily: dealing or starting one", `yahtzee --daily ${server}`],
    ["Site: a challenge", `mastermind --join ${site.service.url}/challenges/${site.challenge.id}`],
    ["Owner: backup", `admin export backup.gz --data ${site.data}`],
    ["Owner: restoring a backup", "admin import backup.gz --data restored"],
    ["Owner: statistics, or finding a name", `admin stats --data ${site.data}`],
    ["Owner: statistics, or finding a name", `admin find Player --data ${site.data}`],
  ];
}

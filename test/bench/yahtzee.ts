import { gzipSync } from "node:zlib";
import { load } from "#engines/yahtzee/index.ts";
import { STATE_SPREADS } from "#engines/yahtzee/state-spreads.generated.ts";
import { STATE_VALUES } from "#engines/yahtzee/state-values.generated.ts";
import { range, sum } from "#rules";
import { botGame, finishedMatch } from "#test/support/bot-games.ts";
import { seededRandom } from "#test/support/playout.ts";
import { spread, timed } from "#test/support/timing.ts";
import { solveStates } from "../../scripts/yahtzee/solve-states.ts";

const GAMES = 40;

export async function run(): Promise<void> {
  const loading = timed(load);
  const engine = await loading.result;
  const start = process.cpuUsage();
  await engine.prepare();
  const preparing = sum(Object.values(process.cpuUsage(start))) / 1000;
  const solving = timed(solveStates);
  console.log(`Optimal play averages ${solving.result.points(0)}, found in ${solving.ms} CPU ms`);
  const row = (text: string, ms: number) => ({
    "CPU ms to load": Math.round(ms),
    "bytes as a module": text.length,
    "bytes with gzip": gzipSync(text).length,
  });
  console.table({ means: row(STATE_VALUES, loading.ms), spreads: row(STATE_SPREADS, preparing) });

  // Each measure has games of its own, so that none gains from what another has worked out.
  let seed = 0;
  const gamesOf = async (seats: number, toBeat?: number) => {
    const played = range(GAMES).map(() =>
      botGame("yahtzee", Array(seats).fill("medium"), {}, seed++),
    );
    return (await Promise.all(played)).map((game) => finishedMatch(game, 0, toBeat));
  };
  const ownViews = ({ moves }) => moves.flatMap((it) => (it.seat === 0 ? it.before : []));
  const turnsIn = (match) => {
    const turns: number[] = [];
    for (const view of ownViews(match)) {
      const { ms } = timed(() => engine.botMove("perfect", view, 0, seededRandom(1)));
      turns.push(ms + (view.dice.length > 0 ? turns.pop() : 0));
    }
    return turns;
  };

  for (const [name, seats, toBeat] of [
    ["alone", 1],
    ["with 230 to beat", 1, 230],
    ["of two", 2],
    ["of eight", 8],
  ]) {
    const views = (await gamesOf(seats, toBeat)).flatMap(ownViews);
    console.log(`CPU ms for the first seat, in ${GAMES} seeded games of medium bots ${name}`);
    console.table({
      hint: spread(views.map((view) => timed(() => engine.hint(view, 0)).ms)),
      "a perfect bot's turn": spread((await gamesOf(seats, toBeat)).flatMap(turnsIn)),
      review: spread(
        (await gamesOf(seats, toBeat)).map((it) => timed(() => engine.review(it, 0)).ms),
      ),
    });
  }
}

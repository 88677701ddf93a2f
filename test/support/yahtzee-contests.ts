// Games of Yahtzee between the bot that plays to win and the one that plays for its total.
import { loadEngine } from "#engines";
import { range, sum, unwrap } from "#rules";
import { yahtzee } from "#rules/yahtzee/index.ts";
import { seededRandom } from "./playout.ts";

export type Style = "to win" | "for the total";

const engine = await loadEngine("yahtzee");

/**
 * Plays one game, and gives each seat's result (1, a half or 0) and the chances quoted before each
 * turn. A seed deals each seat the same dice at each turn and throw, whatever was played before.
 */
function playContest(styles: readonly Style[], seed: number, toBeat?: number) {
  const deal = seededRandom(seed);
  const rows = range(styles.length * 13 * 3).map(() => range(5).map(() => deal(6)));
  const quotes: { seat: number; turn: number; chance: number; estimate: boolean }[] = [];
  let state = unwrap(yahtzee.start({}, styles.length, deal));
  for (let turns = 0; yahtzee.status(state).phase === "playing";) {
    const view = { ...yahtzee.view(state, state.turn), toBeat };
    if (view.dice.length === 0 && styles.every((style) => style === "to win")) {
      const { chances, estimate } = engine.hint(view, state.turn);
      const turn = Math.floor(turns / styles.length) + 1;
      quotes.push(...chances.map((chance, seat) => ({ seat, turn, chance, estimate })));
    }
    const alone = { ...view, sheets: [view.sheets[view.turn]], turn: 0, toBeat: undefined };
    const move = engine.botMove("perfect", styles[view.turn] === "to win" ? view : alone, 0, deal);
    const row = [...(rows[3 * turns + state.rolls.length] ?? [])];
    state = unwrap(yahtzee.play(state, state.turn, move, () => row.shift()));
    if (move.type === "score") turns++;
  }
  const totals = state.sheets.map(({ total }) => total);
  const results = totals.map((total, seat) => {
    const best = Math.max(...totals.toSpliced(seat, 1), toBeat ?? 0);
    return (1 + Math.sign(total - best)) / 2;
  });
  return { results, totals, quotes };
}

export const LEVELS = [0.1, 0.3, 0.5, 0.7, 0.9];
const NEAR = 0.025;

/** A ratio of two sums over independent games, with its standard error. */
function ratioOver(games: readonly { above: number; below: number }[]) {
  const below = sum(games.map((game) => game.below));
  const ratio = sum(games.map(({ above }) => above)) / below;
  const scatter = sum(games.map((game) => (game.above - ratio * game.below) ** 2));
  return { ratio, error: Math.sqrt(scatter) / below, count: below };
}

/** For each level, how often the positions that were estimated near it were won. */
export function calibrate(seats: number, games: number, firstSeed = 0) {
  const tallies = LEVELS.map(() => []);
  for (const game of range(games)) {
    // Alone, the player has a score to beat, from an easy one to a hard one.
    const toBeat = seats === 1 ? 180 + (game % 161) : undefined;
    const { results, quotes } = playContest(Array(seats).fill("to win"), firstSeed + game, toBeat);
    LEVELS.forEach((level, at) => {
      const near = quotes.filter((it) => it.estimate && Math.abs(it.chance - level) <= NEAR);
      tallies[at].push({ above: sum(near.map(({ seat }) => results[seat])), below: near.length });
    });
  }
  return tallies.map(ratioOver);
}

/** The share of games won by playing to win, against playing for the total. Each deal is played from both seats. */
export function edgeOver(deals: number) {
  return ratioOver(
    range(deals).map((seed) => ({
      above:
        playContest(["to win", "for the total"], seed).results[0] +
        playContest(["for the total", "to win"], seed).results[1],
      below: 2,
    })),
  );
}

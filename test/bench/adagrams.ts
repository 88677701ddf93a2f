import { loadEngineFor } from "#engines/registry.ts";
import { Adagrams, range } from "#rules";
import { seededRandom } from "#test/support/playout.ts";
import { spread, timed } from "#test/support/timing.ts";

/** Ten different common letters spell more words than almost any hand that is dealt. */
const RICH_HAND = Array.from("AEIOLNPRST");

export async function run(): Promise<void> {
  const engine = await loadEngineFor("adagrams");
  const random = seededRandom(1);
  const dealt = range(5000).map(() => Adagrams.drawHand(random));
  const measure = (hands: string[][]) => {
    const runs = hands.map((hand) => timed(() => engine.wordsIn(hand).length));
    const mostWords = Math.max(...runs.map(({ result }) => result));
    return { ...spread(runs.map(({ ms }) => ms)), mostWords };
  };
  console.log("Adagrams: CPU ms to list every word in a hand, best first");
  console.table({
    "seeded hands": measure(dealt),
    [RICH_HAND.join("")]: measure(range(200).map(() => RICH_HAND)),
  });
}

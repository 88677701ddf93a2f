import type { GameId } from "#rules";
import type { View as Adagrams } from "#rules/adagrams/game.ts";
import type { View as ConnectFour } from "#rules/connect-four/game.ts";
import type { View as Mastermind } from "#rules/mastermind/game.ts";
import type { View as Yahtzee } from "#rules/yahtzee/game.ts";

type Test<View> = (asked: View, live: View) => boolean;

/** Most games pass through the same few openings, so what follows one of those is left alone. */
const TOKENS_THAT_MARK_A_GAME = 6;

const sorted = (things: readonly (string | number)[]): string => things.toSorted().join();

const adagrams: Test<Pick<Adagrams, "hand">> = (asked, live) =>
  sorted(asked.hand) === sorted(live.hand);

const yahtzee: Test<Pick<Yahtzee, "dice" | "rollsLeft" | "sheets" | "turn">> = (asked, live) => {
  const [one, other] = [asked, live].map(({ dice, rollsLeft, sheets, turn }) => {
    const open = Object.entries(sheets[turn]?.boxes ?? {}).filter(([, points]) => points === null);
    return [sorted(dice), rollsLeft, sorted(open.map(([box]) => box))].join(" ");
  });
  return live.dice.length > 0 && one === other;
};

/** The live clues, in any order. */
const mastermind: Test<Pick<Mastermind, "guesses">> = (asked, live) => {
  const [one, other] = [asked, live].map(({ guesses }) =>
    sorted(guesses.map(({ code, exact, misplaced }) => `${code} ${exact} ${misplaced}`)),
  );
  return live.guesses.length > 0 && one === other;
};

/** The live board or a line played on from it, even if mirrored or with its colours swapped. */
const connectFour: Test<Pick<ConnectFour, "board">> = (asked, live) => {
  const cells = live.board.flat();
  const tokens = cells.filter((cell) => cell !== 0).length;
  const isMarked = tokens >= TOKENS_THAT_MARK_A_GAME;
  const disguises = [asked.board.flat(), asked.board.flatMap((row) => row.toReversed())].flatMap(
    (flat) => [flat, flat.map((cell) => cell && 3 - cell)],
  );
  return (
    tokens > 0 &&
    disguises.some((flat) =>
      cells.every((cell, index) => cell === flat[index] || (isMarked && cell === 0)),
    )
  );
};

const TESTS: Partial<Record<GameId, Test<never>>> = {
  adagrams,
  yahtzee,
  mastermind,
  "connect-four": connectFour,
};

/** Whether advice on one position would be advice on the other. */
export function givesAway(game: GameId, asked: object, live: object): boolean {
  const test = TESTS[game] as Test<object> | undefined;
  return test ? test(asked, live) : JSON.stringify(asked) === JSON.stringify(live);
}

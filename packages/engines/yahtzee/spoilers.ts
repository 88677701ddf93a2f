import type { View } from "#rules/yahtzee/game.ts";
import type { Spoilers } from "../engine.ts";

export const spoilers: Spoilers<View> = {
  spoils: (asked, live) => live.dice.length > 0 && keyOf(asked) === keyOf(live),
};

/** The dice in any order, the throws left and the open boxes. */
function keyOf({ dice, rollsLeft, sheets, turn }: View): string {
  const open = Object.entries(sheets[turn]?.boxes ?? {}).filter(([, points]) => points === null);
  return [dice.toSorted(), rollsLeft, open.map(([box]) => box).sort()].join(" ");
}

import type { View } from "#rules/adagrams/game.ts";
import type { Spoilers } from "../engine.ts";

export const spoilers: Spoilers<Pick<View, "hand">> = {
  spoils: (asked, live) => asked.hand.toSorted().join() === live.hand.toSorted().join(),
};

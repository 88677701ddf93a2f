import type { View } from "#rules/adagrams/game.ts";
import type { Spoilers } from "../engine.ts";

/** Whatever the language, since many a French or Spanish word is English too. */
export const spoilers: Spoilers<Pick<View, "hand">> = {
  spoils: (asked, live) => asked.hand.toSorted().join() === live.hand.toSorted().join(),
};

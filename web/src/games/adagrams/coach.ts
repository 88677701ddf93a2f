import type { RoundChoice } from "#engines/adagrams/index.ts";
import { answerText, HABITS } from "#engines/adagrams/wording.ts";
import type { View } from "#rules/adagrams/game.ts";
import { languageOf } from "#rules/adagrams/languages/language.ts";
import type { CoachUi } from "#web/coach/coach-ui.ts";
import Moment from "./Moment.svelte";
import { makeQuery } from "./tool/address.ts";

export default {
  Moment,
  habits: HABITS,
  answerText: ({ facts }) => answerText(facts),
  toolQuery: ({ hand, options }) => makeQuery(hand.join(""), languageOf(options)),
} satisfies CoachUi<View, RoundChoice>;

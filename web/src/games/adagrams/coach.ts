import type { RoundChoice } from "#engines/adagrams/index.ts";
import { answerText, HABITS } from "#engines/adagrams/wording.ts";
import type { View } from "#rules/adagrams/game.ts";
import type { CoachUi } from "#web/coach/coach-ui.ts";
import Moment from "./Moment.svelte";

export default {
  Moment,
  habits: HABITS,
  answerText: ({ facts }) => answerText(facts),
  toolQuery: ({ hand }) => `?letters=${hand.join("")}`,
} satisfies CoachUi<View, RoundChoice>;

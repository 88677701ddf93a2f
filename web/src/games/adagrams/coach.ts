import type { RoundChoice } from "#engines/adagrams/index.ts";
import { HABITS } from "#engines/adagrams/wording.ts";
import type { View } from "#rules/adagrams/game.ts";
import type { CoachUi } from "#web/coach/coach-ui.ts";
import Moment from "./Moment.svelte";

export default {
  Moment,
  habits: HABITS,
  toolQuery: ({ hand }) => `?letters=${hand.join("")}`,
} satisfies CoachUi<View, RoundChoice>;

import type { YahtzeeChoice } from "#engines/yahtzee/index.ts";
import { HABITS } from "#engines/yahtzee/wording.ts";
import { itemAt } from "#rules/lists.ts";
import type { View } from "#rules/yahtzee/game.ts";
import type { CoachUi } from "#web/coach/coach-ui.ts";
import Moment from "./Moment.svelte";
import { makeQuery } from "./tool/address.ts";

export default {
  Moment,
  habits: HABITS,
  toolQuery: ({ sheets, turn, dice, rollsLeft }) =>
    makeQuery({ sheet: itemAt(sheets, turn), dice, rollsLeft }),
} satisfies CoachUi<View, YahtzeeChoice>;

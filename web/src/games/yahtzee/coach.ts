import { HABITS } from "#engines/yahtzee/habits.ts";
import type { YahtzeeChoice } from "#engines/yahtzee/index.ts";
import { remainingSeats } from "#rules/departures.ts";
import { itemAt } from "#rules/lists.ts";
import type { View } from "#rules/yahtzee/game.ts";
import type { CoachUi } from "#web/coach/coach-ui.ts";
import Moment from "./Moment.svelte";
import { makeQuery } from "./tool/address.ts";
import { turnOn } from "./tool/pad.ts";

export default {
  Moment,
  habits: HABITS,
  toolQuery(view) {
    const seats = remainingSeats(view, view.sheets.length);
    const sheets = seats.map((seat) => itemAt(view.sheets, seat));
    return makeQuery(turnOn({ ...view, sheets, turn: Math.max(0, seats.indexOf(view.turn)) }));
  },
} satisfies CoachUi<View, YahtzeeChoice>;

import type { MastermindChoice } from "#engines/mastermind/index.ts";
import { HABITS } from "#engines/mastermind/wording.ts";
import type { View } from "#rules/mastermind/game.ts";
import type { CoachUi } from "#web/coach/coach-ui.ts";
import Moment from "./Moment.svelte";
import { makeQuery } from "./tool/address.ts";

export default {
  Moment,
  habits: HABITS,
  toolQuery: ({ options, guesses }) => makeQuery({ ...options, guesses }),
} satisfies CoachUi<View, MastermindChoice>;

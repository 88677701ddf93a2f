import type { ConnectFourChoice } from "#engines/connect-four/index.ts";
import { HABITS } from "#engines/connect-four/wording.ts";
import type { View } from "#rules/connect-four/game.ts";
import type { CoachUi } from "#web/coach/coach-ui.ts";
import Moment from "./Moment.svelte";
import { makeQuery } from "./tool/address.ts";

export default { Moment, habits: HABITS, toolQuery: makeQuery } satisfies CoachUi<
  View,
  ConnectFourChoice
>;

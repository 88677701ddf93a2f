import type { PushMessage } from "#api/push/message.ts";
import { listed } from "#rules/text.ts";
import { GAME_TITLES } from "#rules/titles.ts";
import * as t from "#text/push";

export interface Wording {
  readonly title: string;
  readonly body: string;
  /** A notification replaces any other that has its tag. */
  readonly tag: string;
  /** Where a tap leads. */
  readonly path: string;
}

export const DAILY_TAG = "daily";

export function wordPush(message: PushMessage): Wording {
  if (message.kind === "daily") {
    return { title: t.dailyReady(), body: t.dailyStreak(message), tag: DAILY_TAG, path: "/daily" };
  }

  const { kind, matchId, names, secondsLeft } = message;
  const table = { game: GAME_TITLES[message.game], others: listed(names), count: names.length };
  const [title, body] = {
    turn: [t.turn(), t.company(table)],
    joined: [t.joined(), t.onceFull(table)],
    started: [t.started(), t.company(table)],
    rematch: [t.rematch(table), table.game],
    clock: [timeLeftText(secondsLeft), t.company(table)],
  }[kind] as [string, string];
  return { title, body, tag: matchId, path: `/match/${matchId}` };
}

/** Rounded down, so that it never promises more than there is. */
function timeLeftText(seconds: number): string {
  const minutes = Math.max(Math.floor(seconds / 60), 1);
  return minutes < 120
    ? t.minutesLeft({ minutes })
    : t.hoursLeft({ hours: Math.floor(minutes / 60) });
}

import type { PushMessage } from "#api/push/message.ts";
import { listed, plural } from "#rules/text.ts";
import { GAME_TITLES } from "#rules/titles.ts";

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
    const { streak } = message;
    const body =
      streak > 0
        ? `Play one to add to your streak of ${plural(streak, "day")}.`
        : "One try at each game, every day.";
    return { title: "Today’s daily is ready", body, tag: DAILY_TAG, path: "/daily" };
  }

  const { kind, matchId, names, secondsLeft } = message;
  const game = GAME_TITLES[message.game];
  const others = listed(names);
  const company = others ? `${game} with ${others}` : game;
  const [title, body] = {
    turn: ["Your move", company],
    joined: ["Your invitation was taken", `${company}, once every seat is taken`],
    started: ["Your game has started", company],
    rematch: [
      `${others || "Your opponent"} ${names.length > 1 ? "want" : "wants"} a rematch`,
      game,
    ],
    clock: [`${timeText(secondsLeft)} left to move`, company],
  }[kind] as [string, string];
  return { title, body, tag: matchId, path: `/match/${matchId}` };
}

/** Rounded down, so that it never promises more than there is. */
function timeText(seconds: number): string {
  const minutes = Math.max(Math.floor(seconds / 60), 1);
  return minutes < 120 ? plural(minutes, "minute") : plural(Math.floor(minutes / 60), "hour");
}

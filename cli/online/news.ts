// What a site says of the people at a match, beside the game itself.
import type { Match } from "#api";
import { REACTION_TEXTS } from "#api/reactions.ts";
import { listed, plural } from "#rules";
import { namesOf } from "../play/table.ts";

/** What has become of the rematch, or "" if there is nothing to say. */
export function rematchNews({ sequel, rematch, seats, seat }: Match): string {
  if (seat === null) return sequel ? "There is a rematch: /again watches it." : "";
  switch (sequel?.state) {
    case "offered":
      return rematch && !seats[rematch.askedBy]?.mine
        ? `${namesOf(seats)[rematch.askedBy]} wants a rematch: /again accepts, and /decline declines.`
        : "You have offered a rematch: /again waits for it.";
    case "playing":
      return "The rematch has started: /again goes to it.";
    case "withdrawn":
      return "The offer of a rematch was withdrawn.";
    case "declined":
      return "The rematch was declined.";
    default:
      return "";
  }
}

export function reactionsSince({ reactions = [], seats }: Match, before: Match): string[] {
  const heard = before.reactions?.at(-1)?.number ?? 0;
  return reactions
    .filter(({ number }) => number > heard)
    .map(({ seat, reaction }) => `${namesOf(seats)[seat]}: ${REACTION_TEXTS[reaction]}`);
}

export function headToHead({ series, seats }: Match): string[] {
  if (!series || series.games < 2) return [];
  const wins = namesOf(seats).map((name, seat) => `${name} ${series.wins[seat]}`);
  return [`Wins after ${plural(series.games, "game")}: ${listed(wins)}.`];
}

export function expiryOf({ status }: Match, now: number): string[] {
  if (status.phase !== "waiting" || !status.expiresAt) return [];
  const hours = Math.max(1, Math.round((Date.parse(status.expiresAt) - now) / 3_600_000));
  return [
    `It is called off in ${plural(hours, "hour")} if a seat is still open. /leave gives up yours.`,
  ];
}

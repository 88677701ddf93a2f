// What a site says of the people at a match, beside the game itself.
import type { Match } from "#api";
import { rematchAsker, rematchText } from "#messages/match.ts";
import { namesOf } from "../play/table.ts";
import { plural } from "../screen/plural.ts";

/** What has become of the rematch, and what to type about it. "" if there is nothing to say. */
export function rematchNews(match: Match): string {
  return `${rematchText(match, namesOf(match.seats))} ${rematchCommands(match)}`.trim();
}

function rematchCommands(match: Match): string {
  const { sequel, seat } = match;
  if (sequel && seat === null) return "/again watches it.";
  if (sequel?.state === "playing") return "/again goes to it.";
  if (sequel?.state !== "offered") return "";
  return rematchAsker(match) === undefined
    ? "/again waits for it."
    : "/again accepts, and /decline declines.";
}

export function expiryOf({ status }: Match, now: number): string[] {
  if (status.phase !== "waiting" || !status.expiresAt) return [];
  const hours = Math.max(1, Math.round((Date.parse(status.expiresAt) - now) / 3_600_000));
  return [
    `It is called off in ${plural(hours, "hour")} if a seat is still open. /leave gives up yours.`,
  ];
}

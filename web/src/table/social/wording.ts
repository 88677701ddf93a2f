// What the page says of the people at a match, beside the game itself.
import type { Match } from "#api";
import { REACTION_TEXTS } from "#api/reactions.ts";
import { listed } from "#rules/text.ts";
import { seatNames } from "#web/play/match-text.ts";

/** Comings and goings that the board itself would let pass unnoticed. */
export function movements(match: Match, before: Match): string[] {
  if (match.status.phase !== "playing") return [];
  if (before.status.phase === "waiting") {
    const missedOut = match.seat === null && match.origin === "custom";
    return missedOut ? ["The last seat has been taken, so you are watching."] : [];
  }
  const names = seatNames(match.seats);
  return match.seats.flatMap(({ left, mine }, seat) => {
    if (!left || before.seats[seat]?.left) return [];
    const how = left === "resign" ? "resigned" : "ran out of time";
    return [`${mine ? "You" : names[seat]} ${how}. The others play on.`];
  });
}

export function reactionsSince({ reactions = [], seats }: Match, before: Match): string[] {
  const heard = before.reactions?.at(-1)?.number ?? 0;
  const names = seatNames(seats);
  return reactions
    .filter(({ number }) => number > heard)
    .map(
      ({ seat, reaction }) =>
        `${seats[seat]?.mine ? "You" : names[seat]}: ${REACTION_TEXTS[reaction]}`,
    );
}

/** How the rematch stands, or "". */
export function rematchText({ sequel, rematch, seats, seat }: Match): string {
  const asker = rematch && !seats[rematch.askedBy]?.mine && seatNames(seats)[rematch.askedBy];
  switch (sequel?.state) {
    case "offered":
      return asker ? `${asker} wants a rematch.` : "You have offered a rematch.";
    case "playing":
      return "The rematch has started.";
    case "declined":
      return "The rematch was declined.";
    case "withdrawn":
      return "The offer of a rematch was withdrawn.";
    default:
      return sequel && seat === null ? "A rematch has been played." : "";
  }
}

/** The score over a run of rematches: "You lead 2–1". "" for a first game. */
export function headToHead({ series, seats }: Match): string {
  if (!series) return "";
  const names = seatNames(seats).map((name, seat) => {
    const { mine, keptFor } = seats[seat] ?? {};
    return mine || keptFor?.mine ? "You" : (keptFor?.name ?? name);
  });
  const [first = 0, second = 0] = series.wins;
  if (seats.length > 2)
    return `Wins so far: ${listed(names.map((name, seat) => `${name} ${series.wins[seat]}`))}`;
  if (first === second) return `Level at ${first}–${second}`;
  const leader = names[first > second ? 0 : 1];
  const score = `${Math.max(first, second)}–${Math.min(first, second)}`;
  return `${leader} ${leader === "You" ? "lead" : "leads"} ${score}`;
}

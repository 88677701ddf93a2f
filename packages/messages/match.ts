// What is said of the people in a match. `names` has a name for every seat.
import type { Match } from "#api";
import type { Reaction } from "#api/matches/reactions.ts";
import type { Departures, Forfeit } from "#rules";
import { itemAt } from "#rules/lists.ts";
import { listed } from "#rules/text.ts";

type Names = readonly string[];

export const GAME_CLOSED = "The game was closed as it stood.";

export const REACTION_TEXTS: Readonly<Record<Reaction, string>> = {
  "good-luck": "Good luck!",
  "nice-move": "Nice move!",
  oops: "Oops!",
  "so-close": "So close!",
  "well-played": "Well played!",
  thanks: "Thanks!",
};

export function forfeitText(name: string, why: Forfeit): string {
  return `${name} ${why === "timeout" ? "ran out of time" : "resigned"}.`;
}

/** Who has left between two views, and whether the game has been closed. */
export function departuresSince(view: Departures, before: Departures, names: Names): string[] {
  const left = view.departed
    .slice(before.departed.length)
    .map(({ seat, why }) => forfeitText(itemAt(names, seat), why));
  return view.isClosed && !before.isClosed ? [...left, GAME_CLOSED] : left;
}

export function reactionsSince(match: Match, before: Match, names: Names): string[] {
  const heard = before.reactions?.at(-1)?.number ?? 0;
  return (match.reactions ?? [])
    .filter(({ number }) => number > heard)
    .map(({ seat, reaction }) => `${nameOrYou(match, seat, names)}: ${REACTION_TEXTS[reaction]}`);
}

/** The seat that has offered the reader a rematch, if one has. */
export function rematchAsker({ rematch, seats }: Match): number | undefined {
  return rematch && !seats[rematch.askedBy]?.mine ? rematch.askedBy : undefined;
}

/** How the rematch stands, or "". */
export function rematchText(match: Match, names: Names): string {
  const asker = rematchAsker(match);
  switch (match.sequel?.state) {
    case "offered":
      return asker === undefined
        ? "You have offered a rematch."
        : `${names[asker]} wants a rematch.`;
    case "playing":
      return "The rematch has started.";
    case "declined":
      return "The rematch was declined.";
    case "withdrawn":
      return "The offer of a rematch was withdrawn.";
    default:
      return match.sequel && match.seat === null ? "A rematch has been played." : "";
  }
}

/** For a rematch that was called off by one of those to whom it was offered. */
export function declinedText({ seats }: Match, declinedBy: number): string {
  const { name, mine } = seats[declinedBy]?.keptFor ?? {};
  return `${mine ? "You" : (name ?? "The other player")} declined the rematch.`;
}

/** The score over a run of rematches: "You lead 2–1". "" for a first game. */
export function headToHead(match: Match, names: Names): string {
  if (!match.series) return "";
  const { wins } = match.series;
  if (wins.length !== 2) {
    const tallies = wins.map((count, seat) => `${nameOrYou(match, seat, names)} ${count}`);
    return `Wins so far: ${listed(tallies)}`;
  }
  const score = `${Math.max(...wins)}–${Math.min(...wins)}`;
  if (wins[0] === wins[1]) return `Level at ${score}`;
  const leader = wins.indexOf(Math.max(...wins));
  const verb = isReader(match, leader) ? "lead" : "leads";
  return `${nameOrYou(match, leader, names)} ${verb} ${score}`;
}

function nameOrYou(match: Match, seat: number, names: Names): string | undefined {
  return isReader(match, seat) ? "You" : (match.seats[seat]?.keptFor?.name ?? names[seat]);
}

/** Of several people at one device, none is "you". */
function isReader({ seats }: Match, seat: number): boolean {
  return seats.every(({ mine, keptFor }, at) => Boolean(mine || keptFor?.mine) === (at === seat));
}

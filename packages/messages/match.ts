// What is said of the people in a match. `names` has a name for every seat.
import type { Match } from "#api";
import type { Reaction } from "#api/matches/reactions.ts";
import type { Departures, Forfeit } from "#rules";
import { itemAt } from "#rules/lists.ts";
import { listed } from "#rules/text.ts";
import * as t from "#text/match";

type Names = readonly string[];

export const GAME_CLOSED: () => string = t.gameClosed;

export const REACTION_TEXTS: Readonly<Record<Reaction, () => string>> = {
  "good-luck": t.goodLuck,
  "nice-move": t.niceMove,
  oops: t.oops,
  "so-close": t.soClose,
  "well-played": t.wellPlayed,
  thanks: t.thanks,
};

export function forfeitText(name: string, why: Forfeit): string {
  return t.forfeit({ name, why });
}

export function ownForfeitText(why: Forfeit): string {
  return t.ownForfeit({ why });
}

/** Who has left between two views, and whether the game has been closed. */
export function departuresSince(view: Departures, before: Departures, names: Names): string[] {
  const left = view.departed
    .slice(before.departed.length)
    .map(({ seat, why }) => forfeitText(itemAt(names, seat), why));
  return view.isClosed && !before.isClosed ? [...left, GAME_CLOSED()] : left;
}

export function reactionsSince(match: Match, before: Match, names: Names): string[] {
  const heard = before.reactions?.at(-1)?.number ?? 0;
  return (match.reactions ?? [])
    .filter(({ number }) => number > heard)
    .map(({ seat, reaction }) =>
      t.reaction({ ...personAt(match, seat, names), reaction: REACTION_TEXTS[reaction]() }),
    );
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
        ? t.youOfferedRematch()
        : t.wantsRematch({ name: itemAt(names, asker) });
    case "playing":
      return t.rematchStarted();
    case "declined":
      return t.rematchDeclined();
    case "withdrawn":
      return t.rematchWithdrawn();
    default:
      return match.sequel && match.seat === null ? t.rematchPlayed() : "";
  }
}

/** For a rematch that was called off by one of those to whom it was offered. */
export function declinedText({ seats }: Match, declinedBy: number): string {
  const { name, mine } = seats[declinedBy]?.keptFor ?? {};
  if (mine) return t.youDeclined();
  return name ? t.declinedBy({ name }) : t.otherDeclined();
}

/** The score over a run of rematches: "You lead 2–1". "" for a first game. */
export function headToHead(match: Match, names: Names): string {
  if (!match.series) return "";
  const { wins } = match.series;
  if (wins.length !== 2) {
    const tallies = wins.map((count, seat) =>
      t.tally({ ...personAt(match, seat, names), wins: count }),
    );
    return t.winsSoFar({ tallies: listed(tallies) });
  }
  const [most, fewest] = [Math.max(...wins), Math.min(...wins)];
  if (most === fewest) return t.level({ wins: most });
  return t.leads({ ...personAt(match, wins.indexOf(most), names), most, fewest });
}

function personAt(match: Match, seat: number, names: Names): { name: string; isYou: boolean } {
  const name = match.seats[seat]?.keptFor?.name ?? names[seat] ?? "";
  return { name, isYou: isReader(match, seat) };
}

/** Of several people at one device, none is "you". */
function isReader({ seats }: Match, seat: number): boolean {
  return seats.every(({ mine, keptFor }, at) => Boolean(mine || keptFor?.mine) === (at === seat));
}

import { MAX_REACTIONS_OF_A_SEAT, type Reaction } from "#api/matches/reactions.ts";
import { sum } from "#rules";
import { problem } from "../base/problem.ts";
import { isMultiDevice, seatsOf, type StoredMatch } from "./match.ts";

/** Enough for a page to miss none between two fetches. */
const REACTIONS_KEPT = 8;

export function withReaction(
  match: StoredMatch,
  playerId: string,
  reaction: Reaction,
  requestId: string | undefined,
): StoredMatch {
  const [seat] = seatsOf(match, playerId);
  if (seat === undefined) throw problem("not-your-match/reaction");
  if (match.startedAt === null) throw problem("match-waiting");
  if (!isMultiDevice(match)) throw problem("nobody-to-hear");

  const { latest, counts } = match.reactions ?? { latest: [], counts: match.seats.map(() => 0) };
  if (requestId && latest.some((sent) => sent.requestId === requestId)) return match;
  const count = (counts[seat] ?? 0) + 1;
  if (count > MAX_REACTIONS_OF_A_SEAT)
    throw problem("too-many-reactions", { most: MAX_REACTIONS_OF_A_SEAT });

  const number = sum(counts) + 1;
  const reactions = {
    latest: [...latest, { number, seat, reaction, requestId }].slice(-REACTIONS_KEPT),
    counts: counts.with(seat, count),
  };
  return { ...match, reactions };
}

/** Those of a player's that the match still keeps. */
export function reactionsOf(match: StoredMatch, playerId: string): Reaction[] | undefined {
  const seats = seatsOf(match, playerId);
  return match.reactions?.latest.flatMap(({ seat, reaction }) =>
    seats.includes(seat) ? reaction : [],
  );
}

export function withoutReactionsOf(match: StoredMatch, playerId: string): StoredMatch {
  const { reactions } = match;
  const seats = seatsOf(match, playerId);
  if (!reactions?.latest.some(({ seat }) => seats.includes(seat))) return match;
  const latest = reactions.latest.filter(({ seat }) => !seats.includes(seat));
  return { ...match, reactions: { ...reactions, latest } };
}

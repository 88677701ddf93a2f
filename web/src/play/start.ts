import type { Match, NewMatch, SeatRequest } from "#api";
import { isAgainstBeginners } from "#api/matches/unranked.ts";
import { ApiError } from "#api/transport.ts";
import type { LocalReferee, NewLocalMatch } from "#referee/referee.ts";
import { goTo } from "#web/platform/addresses/navigation.ts";
import { session } from "#web/session/session.svelte.ts";
import { notePlayedHere } from "./device/played-here.ts";
import { searching } from "./opponents/searching.svelte.ts";
import { createOrContinue } from "./ranked/ranked-open.svelte.ts";

let opening: Match | null = null;

/** On the site if the game needs it, or may be ranked and the site can be reached. Otherwise here. */
export async function startMatch(request: NewMatch): Promise<void> {
  const count = (kind: SeatRequest["kind"]): number =>
    request.seats.filter((seat) => seat.kind === kind).length;
  const canBeLocal = count("open") === 0;
  // A ranked game would take the slot that the game with the opponent needs.
  if (canBeLocal && count("me") === 1 && request.game === searching.game)
    return startLocalMatch({ ...request, practice: true, isPastime: true });
  // Only a practice game has Undo.
  if (isAgainstBeginners(request.seats)) return startLocalMatch({ ...request, practice: true });
  if (canBeLocal && (request.practice || count("me") > 1)) return startLocalMatch(request);

  try {
    const match = await createOrContinue(request);
    if (match) await openMatch(match);
  } catch (error) {
    if (!(canBeLocal && error instanceof ApiError && error.isTransient)) throw error;
    await startLocalMatch(request);
  }
}

export function startLocalMatch(request: NewLocalMatch): Promise<void> {
  return openLocal((referee) => referee.create({ ...request, seats: request.seats.map(named) }));
}

export async function openLocal(create: (referee: LocalReferee) => Promise<Match>): Promise<void> {
  const { deviceReferee } = await import("./device/referee.ts");
  const match = await create(deviceReferee);
  notePlayedHere();
  await openMatch(match);
}

export function named(seat: SeatRequest): SeatRequest {
  return seat.kind === "me" ? { ...seat, name: seat.name ?? session.player?.name } : seat;
}

/** Goes to a match that is already in hand, so that its page need not fetch it. */
export function openMatch(match: Match, { replace = false } = {}): Promise<void> {
  opening = match;
  return goTo(`/match/${match.id}`, { replaceState: replace });
}

/** The match that `openMatch` was just given, once. */
export function takeMatch(id: string): Match | undefined {
  const match = opening;
  opening = null;
  return match?.id === id ? match : undefined;
}

import type { Match, NewMatch } from "#api";
import type { GameId } from "#rules";
import { api } from "./api.ts";
import { navigate, router } from "./router.svelte.ts";
import { asAnyone, asPlayer } from "./session.svelte.ts";

let inHand: Match | Promise<Match | null> | null = null;

export async function startMatch(request: NewMatch): Promise<void> {
  router.warm("/match/new");
  await openMatch(await asPlayer(() => api.createMatch(request)));
}

export async function startQuickMatch(game: GameId): Promise<void> {
  await openMatch(await asPlayer(() => api.quickMatch(game)));
}

/** Goes to a match that is already in hand, so that its page need not fetch it. */
export function openMatch(match: Match, { replace = false } = {}): Promise<void> {
  holdMatch(match);
  return navigate(`/match/${match.id}`, { replace });
}

/** Keeps a match, which may still be on its way, for its page to take. */
export function holdMatch(match: typeof inHand): void {
  inHand = match;
}

/** The match that is in hand, once; or else from the server. */
export async function takeMatch(id: string): Promise<Match> {
  const taken = inHand;
  inHand = null;
  const match = await taken;
  return match?.id === id ? match : asAnyone(() => api.match(id));
}

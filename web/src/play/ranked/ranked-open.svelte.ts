// A player has one ranked game of some kinds open at a time. Starting another asks what to do.
import type { Match, NewMatch } from "#api";
import { ApiError } from "#api/transport.ts";
import type { GameId } from "#rules";
import { api } from "#web/platform/api.ts";
import { asPlayer, session } from "#web/session/session.svelte.ts";

export interface RankedQuestion {
  readonly open: Match;
  /** `new` follows a resignation, or else gives an unranked game. */
  answer(choice: "continue" | "new" | null): void;
}

let question = $state.raw<RankedQuestion | null>(null);

export const ranked = {
  get question(): RankedQuestion | null {
    return question;
  },
};

/** The new match, the open one in its place, or `null` if the player has thought better of it. */
export async function createOrContinue(request: NewMatch): Promise<Match | null> {
  let first: Match | undefined;
  // A newcomer waits for one answer, and not two.
  await session.ensure(async () => {
    const { match, ...credentials } = await api.createFirstMatch(request);
    first = match;
    return credentials;
  });
  if (first) return first;

  try {
    return await asPlayer(() => api.createMatch({ ...request, ifRankedOpen: "refuse" }));
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "ranked-game-open")) throw error;
    return unlessRankedIsOpen(request.game, () => api.createMatch(request));
  }
}

export async function unlessRankedIsOpen(
  game: GameId,
  start: () => Promise<Match>,
): Promise<Match | null> {
  const open = (await asPlayer(() => api.rankedMatches(game))).find(({ daily }) => !daily);
  if (!open) return start();
  const choice = await new Promise<"continue" | "new" | null>((answer) => {
    question = { open, answer };
  });
  question = null;
  if (choice === "new") return start();
  return choice && api.match(open.id);
}

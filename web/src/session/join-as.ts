import { ApiError } from "#api/transport.ts";
import { api } from "#web/platform/api.ts";
import { asPlayer, session } from "./session.svelte.ts";

/**
 * Joins something under a name, which may be empty. `unlisted` is given to change whether the
 * player is kept off the public boards. If the join is refused, nothing is left changed.
 */
export async function joinAs<T>(
  name: string,
  join: () => Promise<T>,
  unlisted?: boolean,
): Promise<T> {
  await session.settled();
  const before = session.player;
  // First, so that the name which a class knows is never on a board.
  const hidesFirst = before !== null && unlisted === true;
  if (hidesFirst) await asPlayer(() => api.setUnlisted(true));

  let joined: T;
  try {
    await session.setNameIfGiven(name);
    joined = await asPlayer(join);
  } catch (error) {
    const isRefused = error instanceof ApiError && !error.isTransient;
    // The refusal is what the player must hear, even if this fails too.
    if (isRefused) await undo(before?.name, hidesFirst).catch(() => undefined);
    throw error;
  }
  if (unlisted !== undefined && !hidesFirst) await api.setUnlisted(unlisted);
  return joined;
}

async function undo(earlierName: string | undefined, wasListed: boolean): Promise<void> {
  if (earlierName !== undefined) {
    await session.setNameIfGiven(earlierName);
    if (wasListed) await api.setUnlisted(false);
  } else if (session.player) {
    await api.deleteMe();
    session.forget();
  }
}

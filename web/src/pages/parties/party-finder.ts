import type { Party } from "#api";
import { ApiError } from "#api/transport.ts";
import { api } from "#web/platform/api.ts";
import { asPlayer } from "#web/session/session.svelte.ts";

/** Finds parties by their codes, without joining. A player has few tries, so no code costs two. */
export function partyFinder(): (code: string) => Promise<Party> {
  const asked = new Map<string, Promise<Party>>();
  return (code) => {
    const party =
      asked.get(code) ??
      asPlayer(() => api.joinParty(code, { playing: false })).catch((error: unknown) => {
        const isWrong = error instanceof ApiError && error.status === 404;
        if (!isWrong) asked.delete(code);
        throw error;
      });
    asked.set(code, party);
    return party;
  };
}

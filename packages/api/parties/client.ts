import { withRequestId } from "../random-id.ts";
import type { Methods } from "../transport.ts";
import type { CloseGame, NewParty, PartyChange, PartyGame } from "./schemas.ts";

export const partyMethods = ((call) => ({
  createParty: (options: NewParty = {}) =>
    call("POST /api/parties", { body: withRequestId(options) }),
  /** With `playing: false` it only finds the party, for a big screen. */
  joinParty: (code: string, options?: { playing?: boolean }) =>
    call("POST /api/parties/join", { body: { code, ...options } }),
  /** Joins by the link's id. */
  enterParty: (id: string) => call("POST /api/parties/{id}/join", { id }),
  party: (id: string) => call("GET /api/parties/{id}", { id }),
  changeParty: (id: string, change: PartyChange) =>
    call("PATCH /api/parties/{id}", { id, body: change }),
  /** With another's id, the host removes them. */
  leaveParty: (id: string, playerId: string) =>
    call("DELETE /api/parties/{id}/members/{playerId}", { id, playerId }),
  startPartyGame: (id: string, game: PartyGame) =>
    call("POST /api/parties/{id}/games", { id, body: withRequestId(game) }),
  joinPartyGame: (id: string) => call("POST /api/parties/{id}/attempt", { id }),
  closePartyGame: (id: string, which: CloseGame = {}) =>
    call("POST /api/parties/{id}/close", { id, body: which }),
  myParties: async () => (await call("GET /api/me/parties")).parties,
})) satisfies Methods;

import { randomId } from "../random-id.ts";
import { ignoring, type Methods } from "../transport.ts";

export const leagueMethods = ((call) => ({
  /** To try again, send the same `requestId`. */
  createLeague: (name: string, requestId = randomId()) =>
    call("POST /api/leagues", { body: { name, requestId } }),
  league: (id: string) => call("GET /api/leagues/{id}", { id }),
  joinLeague: (id: string) => call("POST /api/leagues/{id}/join", { id }),
  /** With the caller's own id, this leaves the league. */
  removeMember: (id: string, playerId: string) =>
    // The last to leave ends the league, so a second try finds none.
    call("DELETE /api/leagues/{id}/members/{playerId}", { id, playerId }).catch(
      ignoring("no-such-league"),
    ),
  leagueDeals: (id: string) => call("GET /api/leagues/{id}/deals", { id }),
  playLeagueDeal: (id: string) => call("POST /api/leagues/{id}/deals", { id }),
  myLeagues: async () => (await call("GET /api/me/leagues")).leagues,
})) satisfies Methods;

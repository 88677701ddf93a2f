import type { BotLevel, GameId, MatchRecord } from "#rules";
import { withRequestId } from "../random-id.ts";
import type { Methods } from "../transport.ts";
import type { Reaction } from "./reactions.ts";
import type { MoveRequest, NewMatch, OfferRequest, SearchRequest } from "./schemas.ts";

export const matchMethods = ((call) => ({
  createMatch: (request: NewMatch) => call("POST /api/matches", { body: withRequestId(request) }),
  /** For a newcomer: `createPlayer` and `createMatch` in one round trip. */
  createFirstMatch: (body: NewMatch) => call("POST /api/first-match", { body, anonymous: true }),
  /** With `away`, the player is not looking, so a clock that waits for them waits on. */
  match: (id: string, seat?: number, { away }: { away?: boolean } = {}) =>
    call("GET /api/matches/{id}", {
      id,
      query: { seat: seat?.toString(), away: away ? "1" : undefined },
    }),
  join: (id: string) => call("POST /api/matches/{id}/join", { id }),
  /** Leaves a match that has not started or that nobody else came to, or declines a rematch. */
  leave: (id: string) => call("POST /api/matches/{id}/leave", { id }),
  react: (id: string, reaction: Reaction) =>
    call("POST /api/matches/{id}/reactions", { id, body: withRequestId({ reaction }) }),
  cancel: (id: string) => call("POST /api/matches/{id}/cancel", { id, keepalive: true }),
  start: (id: string) => call("POST /api/matches/{id}/start", { id }),
  seatBot: (id: string, seat: number, level: BotLevel) =>
    call("POST /api/matches/{id}/bots", { id, body: { seat, level } }),
  /** To try again, send the same `move.id`. `viewSeat` chooses whose view comes back. */
  move: (id: string, move: MoveRequest, viewSeat?: number) =>
    call("POST /api/matches/{id}/moves", { id, query: { seat: viewSeat?.toString() }, body: move }),
  rematch: (id: string) => call("POST /api/matches/{id}/rematch", { id }),
  record: (id: string): Promise<MatchRecord> => call("GET /api/matches/{id}/record", { id }),
  quickMatch: (game: GameId, body: SearchRequest = {}) =>
    call("POST /api/quick-match/{game}", { game, body }),
  searchers: (game: GameId) => call("GET /api/quick-match/{game}", { game, anonymous: true }),
  /** Takes a stranger's open offer of a game at a day a move, or else leaves one. */
  offer: (game: GameId, request: OfferRequest = {}) =>
    call("POST /api/offers/{game}", { game, body: withRequestId(request) }),
  openOffers: () => call("GET /api/offers", { anonymous: true }),
  myMatches: (cursor?: string) => call("GET /api/me/matches", { query: { cursor } }),
  /** Every page, joined. */
  async openMatches() {
    const { matches, cursor: second } = await call("GET /api/me/open-matches");
    for (let cursor = second; cursor;) {
      const page = await call("GET /api/me/open-matches", { query: { cursor } });
      matches.push(...page.matches);
      cursor = page.cursor;
    }
    return matches;
  },
  rankedMatches: async (game: GameId) =>
    (await call("GET /api/me/ranked-matches/{game}", { game })).matches,
})) satisfies Methods;

import type { MATCH_ROUTES } from "#api/matches/routes.ts";
import { seatsToMove, type Seat } from "#rules";
import { signUp } from "../../account/sign-up.ts";
import { problem } from "../../base/problem.ts";
import { checkMaySee } from "../../challenges/secrecy.ts";
import { cancelledByHost, leftBy, withBot, withoutOpenSeats } from "../../matches/lobby.ts";
import type { StoredMatch } from "../../matches/match.ts";
import { withReaction } from "../../matches/reactions.ts";
import type { Services } from "../../platform/services.ts";
import { changeMatch, getMatch } from "../../play/access.ts";
import { createMatch } from "../../play/create.ts";
import { joinMatch } from "../../play/join.ts";
import { listHistory, listOpen } from "../../play/lists.ts";
import { playMove } from "../../play/move.ts";
import { namesIn } from "../../play/names.ts";
import { gamesOnOffer, takeOrLeaveOffer } from "../../play/offers.ts";
import { presentMatch, presentRecord } from "../../play/present.ts";
import { countSearchers, quickMatch } from "../../play/quick-match.ts";
import { rankedInPlay } from "../../play/ranked.ts";
import { rematch } from "../../play/rematch.ts";
import { markSeen } from "../../play/seen.ts";
import { madeUpName } from "../../players/names.ts";
import { presentPlayer, type Player } from "../../players/player.ts";
import { acceptGame } from "../parameters.ts";
import type { RouteHandlers } from "../router.ts";

export const matchHandlers: RouteHandlers<typeof MATCH_ROUTES> = {
  createMatch: (services, { caller, body }) =>
    act(services, caller, (player) => createMatch(services, player, body)),

  async createFirstMatch(services, { body, network, language }) {
    const { player, token } = await signUp(services, madeUpName(language), network);
    const match = await presentMatch(services, await createMatch(services, player, body), player);
    return { player: presentPlayer(player), token, match };
  },

  async match(services, { caller, params, query }) {
    const read = await getMatch(services, params.id);
    const viewer = await caller;
    await checkMaySee(services, read, viewer);
    const match = viewer && !query.away ? await markSeen(services, read, viewer.id) : read;
    return presentMatch(services, match, viewer, seatIn(query));
  },

  async move(services, { caller, params, query, body }) {
    const asked = seatIn(query);
    const match = await playMove(services, params.id, caller, body, asked);
    // If seats share a device, the mover must not be shown another's secrets in mid-turn.
    const stillMoving = seatsToMove(match.play).find((seat) => seat === body.seat);
    return presentMatch(services, match, await caller, asked ?? stillMoving);
  },

  async record(services, { caller, params }) {
    const match = await getMatch(services, params.id);
    await checkMaySee(services, match, await caller);
    const namesFor = await namesIn(services.store, [match], null);
    const record = presentRecord(match, namesFor(match));
    if (!record) throw problem("match-not-over/record");
    return record;
  },

  join: (services, { caller, params }) =>
    act(services, caller, ({ id }) => joinMatch(services, params.id, id)),

  leave: (services, { caller, params }) =>
    act(services, caller, ({ id }) =>
      changeMatch(services, params.id, (match) => leftBy(match, id, services.now()), caller),
    ),

  react: (services, { caller, params, body: { reaction, requestId } }) =>
    act(services, caller, ({ id }) =>
      changeMatch(services, params.id, (match) => withReaction(match, id, reaction, requestId)),
    ),

  cancel: (services, { caller, params }) =>
    act(services, caller, ({ id }) =>
      changeMatch(services, params.id, (match) => cancelledByHost(match, id, services.now())),
    ),

  start: (services, { caller, params }) =>
    act(services, caller, ({ id }) =>
      changeMatch(services, params.id, (match) => withoutOpenSeats(match, id), caller),
    ),

  seatBot: (services, { caller, params, body }) =>
    act(services, caller, ({ id }) =>
      changeMatch(
        services,
        params.id,
        (match) => withBot(match, id, body.seat, body.level),
        caller,
      ),
    ),

  rematch: (services, { caller, params }) =>
    act(services, caller, ({ id }) => rematch(services, params.id, id)),

  quickMatch: (services, { caller, params, body }) =>
    act(services, caller, ({ id }) => quickMatch(services, acceptGame(params.game), id, body)),

  searchers: async (services, { params }) => ({
    waiting: await countSearchers(services, acceptGame(params.game)),
  }),

  offer: (services, { caller, params, body }) =>
    act(services, caller, ({ id }) =>
      takeOrLeaveOffer(services, acceptGame(params.game), id, body),
    ),

  openOffers: async (services) => ({ games: await gamesOnOffer(services) }),

  myMatches: async (services, { caller, query }) =>
    listHistory(services, await caller, query.cursor),

  openMatches: async (services, { caller, query }) =>
    listOpen(services, await caller, query.cursor),

  async rankedMatches(services, { caller, params }) {
    const player = await caller;
    const matches = await rankedInPlay(services, player.id, acceptGame(params.game));
    return {
      matches: await Promise.all(matches.map((match) => presentMatch(services, match, player))),
    };
  },
};

/** Does something as the caller, and answers with their view of the match. */
async function act(
  services: Services,
  caller: Promise<Player>,
  action: (player: Player) => Promise<StoredMatch>,
): ReturnType<typeof presentMatch> {
  const player = await caller;
  return presentMatch(services, await action(player), player);
}

function seatIn({ seat }: { seat?: string | undefined }): Seat | undefined {
  return seat === undefined ? undefined : Number(seat);
}

import type { LEAGUE_ROUTES } from "#api/leagues/routes.ts";
import { idForRequest } from "../../base/ids.ts";
import { problem } from "../../base/problem.ts";
import { playLeagueDeal } from "../../leagues/deals.ts";
import {
  createLeague,
  getLeague,
  joinLeague,
  leaguesOf,
  leaveLeague,
} from "../../leagues/league.ts";
import { presentLeague } from "../../leagues/tables.ts";
import { presentLeagueDeals } from "../../leagues/weeks.ts";
import { presentMatch } from "../../play/present.ts";
import { acceptName } from "../../players/names.ts";
import type { RouteHandlers } from "../router.ts";

export const leagueHandlers: RouteHandlers<typeof LEAGUE_ROUTES> = {
  myLeagues: async ({ store }, { caller }) => ({
    leagues: await leaguesOf(store, (await caller).id),
  }),

  async createLeague(services, { caller, body }) {
    const player = await caller;
    const id = idForRequest(player.salt, body.requestId && `league ${body.requestId}`);
    const league = await createLeague(services, id, await acceptName(body.name), player.id);
    return presentLeague(services, league, player);
  },

  league: async (services, { caller, params }) =>
    presentLeague(services, await getLeague(services.store, params.id), await caller),

  async joinLeague(services, { caller, params }) {
    const player = await caller;
    return presentLeague(services, await joinLeague(services, params.id, player.id), player);
  },

  async removeMember({ store }, { caller, params: { id, playerId } }) {
    const isLeaving = (await caller).id === playerId;
    const { members } = await getLeague(store, id);
    if (!isLeaving && members[0] !== (await caller).id) throw problem("not-founder");
    if (members.includes(playerId)) await leaveLeague(store, id, playerId, { forGood: !isLeaving });
    return undefined;
  },

  leagueDeals: async (services, { caller, params }) =>
    presentLeagueDeals(services, await getLeague(services.store, params.id), await caller),

  async playLeagueDeal(services, { caller, params }) {
    const league = await getLeague(services.store, params.id);
    const player = await caller;
    return presentMatch(services, await playLeagueDeal(services, league, player.id), player);
  },
};

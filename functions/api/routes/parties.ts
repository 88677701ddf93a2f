import type { Party } from "#api";
import type { PARTY_ROUTES } from "#api/parties/routes.ts";
import { partyIdFor } from "../../parties/codes.ts";
import { changeAsHost } from "../../parties/host.ts";
import { joinParty, leaveParty, openParty } from "../../parties/joining.ts";
import { latestPartiesOf } from "../../parties/own-data.ts";
import type { StoredParty } from "../../parties/party.ts";
import { presentParty } from "../../parties/present.ts";
import { closeRound, joinRound, startRound } from "../../parties/rounds.ts";
import { getParty } from "../../parties/storage.ts";
import type { Services } from "../../platform/services.ts";
import type { Player } from "../../players/player.ts";
import type { RouteHandlers } from "../router.ts";

export const partyHandlers: RouteHandlers<typeof PARTY_ROUTES> = {
  createParty: (services, { caller, body, language }) =>
    act(services, caller, (player) => openParty(services, player, body, language)),

  joinParty: (services, { caller, body: { code, playing = true }, network }) =>
    act(services, caller, async (player) => {
      const id = await partyIdFor(services, code, player.id, network);
      return playing ? joinParty(services, id, player) : getParty(services.store, id);
    }),

  party: async (services, { caller, params }) =>
    presentParty(services, await getParty(services.store, params.id), await caller),

  changeParty: (services, { caller, params, body, language }) =>
    act(services, caller, ({ id }) => changeAsHost(services, params.id, id, body, language)),

  enterParty: (services, { caller, params }) =>
    act(services, caller, (player) => joinParty(services, params.id, player)),

  leaveParty: (services, { caller, params }) =>
    act(services, caller, ({ id }) => leaveParty(services, params.id, id, params.playerId)),

  startPartyGame: (services, { caller, params, body }) =>
    act(services, caller, ({ id }) => startRound(services, params.id, id, body)),

  joinPartyGame: (services, { caller, params }) =>
    act(services, caller, ({ id }) => joinRound(services, params.id, id)),

  closePartyGame: (services, { caller, params, body }) =>
    act(services, caller, ({ id }) => closeRound(services, params.id, id, body)),

  myParties: async (services, { caller }) => ({
    parties: await latestPartiesOf(services, (await caller).id),
  }),
};

/** Does something as the caller, and answers with the party as they see it. */
async function act(
  services: Services,
  caller: Promise<Player>,
  action: (player: Player) => Promise<StoredParty>,
): Promise<Party> {
  const player = await caller;
  return presentParty(services, await action(player), player);
}

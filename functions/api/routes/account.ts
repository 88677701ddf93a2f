import type { ACCOUNT_ROUTES } from "#api/account/routes.ts";
import { deletePlayer, erasePlayer, ITEMS_A_REQUEST } from "../../account/erase.ts";
import { exportPage } from "../../account/export.ts";
import { profileOf } from "../../account/profile.ts";
import { reportName } from "../../account/reports.ts";
import { statsOf } from "../../account/stats.ts";
import { chooseListing } from "../../boards/listing.ts";
import { enforceRateLimit } from "../../platform/rate-limits.ts";
import type { RouteHandlers } from "../router.ts";

export const accountHandlers: RouteHandlers<typeof ACCOUNT_ROUTES> = {
  async setListing({ store, now }, { caller, body: { unlisted } }) {
    await chooseListing(store, (await caller).id, unlisted, now());
    return { unlisted };
  },

  async reportName(services, { caller, body, network }) {
    await enforceRateLimit(services, "reports", network);
    await reportName(services, body, await caller);
    return undefined;
  },

  async deleteMe(services, { caller, cookie }) {
    const player = await caller;
    await deletePlayer(services.store, player, services.now());
    cookie.set(null);
    await erasePlayer(services, player.id, { items: ITEMS_A_REQUEST }).catch((error: unknown) =>
      services.log.error("Erasing a player is left to the sweeper", error),
    );
    return undefined;
  },

  profile: async (services, { caller }) => profileOf(services, await caller),

  stats: async ({ store }, { caller }) => statsOf(store, await caller),

  exportData: async (services, { caller, query }) =>
    exportPage(services, await caller, query.cursor),
};

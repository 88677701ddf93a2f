import { accountMethods } from "./account/client.ts";
import { challengeMethods } from "./challenges/client.ts";
import { dailyMethods } from "./daily/client.ts";
import { leaderboardMethods } from "./leaderboards/client.ts";
import { leagueMethods } from "./leagues/client.ts";
import { matchMethods } from "./matches/client.ts";
import { partyMethods } from "./parties/client.ts";
import { playerMethods } from "./players/client.ts";
import { pushMethods } from "./push/client.ts";
import { createTransport, type ClientOptions } from "./transport.ts";

export { randomId } from "./random-id.ts";

/** Every method rejects with an `ApiError`, and is safe to call again after one. */
export interface Client
  extends
    ReturnType<typeof accountMethods>,
    ReturnType<typeof challengeMethods>,
    ReturnType<typeof dailyMethods>,
    ReturnType<typeof leaderboardMethods>,
    ReturnType<typeof leagueMethods>,
    ReturnType<typeof matchMethods>,
    ReturnType<typeof partyMethods>,
    ReturnType<typeof playerMethods>,
    ReturnType<typeof pushMethods> {
  /** The server's time in milliseconds, whatever this device's clock says. */
  serverNow(): number;
}

export function createClient(options: ClientOptions = {}): Client {
  const { call, serverNow } = createTransport(options);
  return {
    ...accountMethods(call),
    ...challengeMethods(call),
    ...dailyMethods(call),
    ...leaderboardMethods(call),
    ...leagueMethods(call),
    ...matchMethods(call),
    ...partyMethods(call),
    ...playerMethods(call),
    ...pushMethods(call),
    serverNow,
  };
}

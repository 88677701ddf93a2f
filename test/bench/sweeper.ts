import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { createSweepHandler } from "#functions/api/sweeper.ts";
import { createLog } from "#functions/base/log.ts";
import { DAY } from "#functions/base/time.ts";
import { createStore } from "#functions/store/dynamo.ts";
import { LOCAL_TABLE } from "#infra/local/database.ts";
import { loopbackConfig } from "#infra/local/private-port.ts";
import { GAME_IDS } from "#rules";
import { withChildServer } from "#test/support/child-server.ts";
import { unitsOf } from "#test/support/meter.ts";
import { signUp } from "#test/support/players.ts";
import { interceptStore } from "#test/support/store-calls.ts";
import { rounded } from "#test/support/timing.ts";

const PLAYERS = 60;

/**
 * Each player abandons every daily. The store is in another process, so the CPU time is the
 * sweeper's own, which is what limits it on Lambda. The first batch warms it up.
 */
export function run() {
  return withChildServer(async ({ url, database }) => {
    const client = new DynamoDBClient(loopbackConfig(database));
    const meter = interceptStore(client);
    const later = Date.now() + 2 * DAY;
    const lines = [];
    const sweep = createSweepHandler({
      store: createStore(client, LOCAL_TABLE, () => later),
      now: () => later,
      log: createLog((line) => lines.push(line)),
      tableName: LOCAL_TABLE,
    });

    const rows = {};
    for (const batch of ["cold", "warm"]) {
      for (let made = 0; made < PLAYERS; made++) {
        const player = await signUp(url);
        for (const game of GAME_IDS) await player.startDaily(game);
      }
      const started = process.cpuUsage();
      const { calls, writes } = await unitsOf(meter, () => sweep({}, { awsRequestId: batch }));
      const { user, system } = process.cpuUsage(started);
      const { visited, failed } = lines.findLast((line) => "visited" in line);
      rows[batch] = {
        visited,
        failed,
        "calls each": rounded(calls.length / visited),
        "write units each": rounded(writes / visited),
        "a CPU second": rounded(visited / ((user + system) / 1e6)),
      };
    }
    client.destroy();
    console.table(rows);
  });
}

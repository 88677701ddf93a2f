import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { quickMatch } from "#functions/play/quick-match.ts";
import { createStore } from "#functions/store/dynamo.ts";
import { loopbackConfig } from "#infra/local/private-port.ts";
import { unitsOf } from "#test/support/meter.ts";
import { startService } from "#test/support/service.ts";
import { interceptStore } from "#test/support/store-calls.ts";
import { rounded } from "#test/support/timing.ts";

/** Everyone asks at once. The client has no time-out, since here all share one thread with the store. */
async function crowdOf(size: number) {
  const service = await startService();
  const players = [];
  while (players.length < size) players.push(await service.player());
  const client = new DynamoDBClient(loopbackConfig(service.database));
  const store = createStore(client, service.services.tableName, service.now);
  const services = { ...service.services, store, rateLimits: true };

  const ids = new Set();
  const ask = async ({ id }) => ids.add((await quickMatch(services, "connect-four", id)).id);
  const { calls } = await unitsOf(interceptStore(client), () => Promise.all(players.map(ask)));
  client.destroy();
  await service.close();
  return { players: size, matches: ids.size, "store calls each": rounded(calls.length / size) };
}

export async function run() {
  console.table([await crowdOf(2), await crowdOf(30), await crowdOf(200)]);
}

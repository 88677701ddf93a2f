import { createClient } from "#api";
import { loadEngine } from "#engines";
import { PRICES } from "#functions/breaker/prices.ts";
import { FUNCTIONS } from "#functions/manifest.ts";
import { TABLE } from "#functions/store/table.ts";
import { play, smallest } from "#test/support/players.ts";
import { seededRandom } from "#test/support/playout.ts";
import { startService } from "#test/support/service.ts";
import { rounded } from "#test/support/timing.ts";

const GAMES = 50;

/** As the breaker prices them. A request passes CloudFront, the HTTP API and Lambda, and is logged. */
export const DOLLARS_EACH = {
  "write units": PRICES.writeUnit,
  "index write units": PRICES.writeUnit,
  "read units": PRICES.readUnit,
  requests: PRICES.edgeRequest + PRICES.apiRequest + PRICES.invocation + PRICES.logLine,
  "GB-seconds": PRICES.gbSecond,
  "KB answered": (PRICES.edgeByteOut + PRICES.apiByte) * 1024,
};

/** Assumed, since only AWS could tell: a move waits for two round trips to DynamoDB. */
export const BILLED_MS = 25;

/** A write to an index is paid for when a row comes, goes, moves (twice) or changes. */
function indexWrites(before, after): number {
  let units = 0;
  for (const { partitionKey, sortKey, include } of Object.values(TABLE.indexes)) {
    const pick = (item, names) =>
      item?.[partitionKey.name] && JSON.stringify(names.map((name) => item[name]));
    const [oldKey, newKey] = [before, after].map((item) =>
      pick(item, [partitionKey.name, sortKey.name]),
    );
    const [oldRow, newRow] = [before, after].map((item) =>
      pick(item, [partitionKey.name, sortKey.name, "pk", "sk", ...include]),
    );
    const size = (row) => (row ? Math.ceil(row.length / 1024) : 0);
    if (oldKey !== newKey) units += size(oldRow) + size(newRow);
    else if (oldRow !== newRow) units += size(newRow);
  }
  return units;
}

/** Each game is a new player's first, played as the perfect bot would, with the pages' own requests. */
export async function run() {
  const service = await startService(undefined, { rateLimits: true });
  const engine = await loadEngine("yahtzee");
  const used = {
    "write units": 0,
    "index write units": 0,
    "read units": 0,
    requests: 0,
    "GB-seconds": 0,
    "KB answered": 0,
  };
  const written = new Map();

  async function metered({ action, input, proceed }) {
    const output = await proceed({ ...input, ReturnConsumedCapacity: "TOTAL" });
    const isWrite = /^(Put|Update|Delete)/.test(action);
    // Even a read that finds nothing costs a unit, or half of one if it may lag.
    const units = [output.ConsumedCapacity]
      .flat()
      .reduce((total, each) => total + (each?.CapacityUnits ?? 0), 0);
    used[isWrite ? "write units" : "read units"] += Math.max(
      units,
      input.ConsistentRead === false ? 0.5 : 1,
    );
    if (isWrite) {
      const { pk, sk } = input.Item ?? input.Key;
      used["index write units"] += indexWrites(written.get(pk.S + sk.S), input.Item);
      written.set(pk.S + sk.S, input.Item);
    }
    return output;
  }

  await service.during("calls", metered, async () => {
    for (let game = 0; game < GAMES; game++) {
      const baseUrl = service.url;
      const first = await createClient({ baseUrl }).createFirstMatch(smallest("yahtzee"));
      const player = { ...createClient({ baseUrl, token: first.token }), ...first.player };
      await Promise.all([
        player.openMatches(),
        player.openOffers(),
        player.searchers("connect-four"),
      ]);
      let { match } = first;
      while (match.status.phase !== "over") {
        const move = engine.botMove("perfect", match.view, 0, seededRandom(game));
        match = await play(player, match, move);
        used["KB answered"] += JSON.stringify(match).length / 1024;
      }
      await player.placing("yahtzee", "all-time", player.id);
      await player.stats();
      await player.record(match.id);
    }
  });
  await service.close();

  used.requests = service.lines.filter(({ message }) => message === "Answered").length;
  used["GB-seconds"] = (used.requests * (BILLED_MS / 1000) * FUNCTIONS.actions.memoryMb) / 1024;
  const dollars = (name) => (used[name] / GAMES) * 1000 * DOLLARS_EACH[name];
  const names = Object.keys(used);
  console.table({
    ...Object.fromEntries(
      names.map((name) => [
        name,
        { "a game": rounded(used[name] / GAMES), "$ for 1,000 games": rounded(dollars(name)) },
      ]),
    ),
    total: {
      "$ for 1,000 games": rounded(names.reduce((total, name) => total + dollars(name), 0)),
    },
  });
}

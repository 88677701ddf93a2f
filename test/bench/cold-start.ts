import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { sum } from "#rules";
import { BUNDLE_OPTIONS, bundleFunctions, loadedAtStart } from "#infra/bundle.ts";
import { startLocal, type LocalServer } from "#infra/local/index.ts";
import { nodeFor } from "#test/rehearsal/lambda-node.ts";
import { requestFor, signUp, startSolo } from "#test/support/players.ts";
import { median } from "#test/support/timing.ts";

const ROUNDS = 15;
const TARGET = 1.5;

type Clock = "wall" | "cpu";
type Times = Record<"imported" | "answered", Record<Clock, number>>;

const here = (file: string): string =>
  fileURLToPath(new URL(`cold-start/${file}`, import.meta.url));
const kib = (files: { bytes: number }[]): number =>
  Math.round(sum(files.map(({ bytes }) => bytes)) / 1024);

/** The first roll of a new solo game of Yahtzee, as API Gateway would send it. */
async function moveEvent(url: string): Promise<object> {
  const player = await signUp(url);
  const match = await startSolo(player, "yahtzee");
  return {
    rawPath: `/api/matches/${match.id}/moves`,
    rawQueryString: "",
    headers: { authorization: `Bearer ${player.token}` },
    requestContext: { http: { method: "POST", sourceIp: "127.0.0.1" } },
    body: JSON.stringify(requestFor(match, { type: "roll", keep: [] })),
    isBase64Encoded: false,
  };
}

function prober({ database, services }: LocalServer) {
  const node = nodeFor("nodejs24.x");
  const env = {
    TABLE_NAME: services.tableName,
    SOCKET_ENDPOINT: database.url,
    ORIGIN_SECRET: "bench",
    AWS_ENDPOINT_URL: database.url,
    AWS_REGION: "us-east-1",
    AWS_ACCESS_KEY_ID: database.key,
    AWS_SECRET_ACCESS_KEY: "bench",
    AWS_EC2_METADATA_DISABLED: "true",
  };
  return async (module: string, event?: object): Promise<Times> => {
    const args = [here("probe.js"), module, ...(event ? [JSON.stringify(event)] : [])];
    const { stdout } = await promisify(execFile)(node, args, { env });
    return JSON.parse(stdout.trim().split("\n").at(-1)!);
  };
}

async function measure(server: LocalServer, folder: string): Promise<void> {
  const bundles = await bundleFunctions(folder);
  const entryPoints = { index: here("bare-client.ts") };
  await build({ ...BUNDLE_OPTIONS, entryPoints, outdir: join(folder, "bare") });
  const entry = (name: string): string => pathToFileURL(join(folder, name, "index.mjs")).href;

  const probe = prober(server);
  const samples: Record<string, Times[]> = {};
  const keep = (name: string, times: Times) => (samples[name] ??= []).push(times);
  // In turn, so that a busy spell slows them all alike.
  for (let round = 0; round < ROUNDS; round++) {
    keep("sdk", await probe("@aws-sdk/client-dynamodb"));
    keep("bare", await probe(entry("bare"), {}));
    for (const name of Object.keys(bundles)) {
      keep(
        name,
        await probe(entry(name), name === "actions" ? await moveEvent(server.url) : undefined),
      );
    }
  }
  const ms = (name: string, until: keyof Times, clock: Clock): number =>
    Math.round(median(samples[name]!.map((times) => times[until][clock])));
  const both = (name: string, until: keyof Times) => ({
    ms: ms(name, until, "wall"),
    "CPU ms": ms(name, until, "cpu"),
  });

  console.log(`Each bundle, and its import by a new Node 24 process: medians of ${ROUNDS}`);
  const sizes = Object.entries(bundles).map(([name, bundle]) => [
    name,
    {
      KiB: kib(Object.values(bundle.outputs)),
      "KiB loaded at start": kib(loadedAtStart(bundle)),
      ...both(name, "imported"),
    },
  ]);
  console.table(Object.fromEntries(sizes));

  const against = (name: string, until: keyof Times) => {
    const ratio = (clock: Clock): number =>
      Number((ms("actions", "answered", clock) / ms(name, until, clock)).toFixed(2));
    return { ...both(name, until), "cold move ÷ this": ratio("wall"), "by CPU": ratio("cpu") };
  };
  console.log(`A cold move should cost at most ${TARGET} times the import of the bare SDK client`);
  console.table({
    "a cold move: import and first answer": both("actions", "answered"),
    "import of the bare SDK client": against("sdk", "imported"),
    "the same, bundled": against("bare", "imported"),
    "bundled, with two reads and a write": against("bare", "answered"),
  });
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "parlour-bundles-"));
  const server = await startLocal({ rateLimits: false, sweepEveryMs: null });
  try {
    await measure(server, folder);
  } finally {
    await server.close();
    rmSync(folder, { recursive: true });
  }
}

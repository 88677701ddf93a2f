// What `cdk synth` wrote, running on this machine. The suites load it in place of the local runner.
import { isUtf8 } from "node:buffer";
import type { HttpEvent } from "#functions/api/messages.ts";
import { chooseRoute, type Answer } from "#infra/local/http-api.ts";
import { listen } from "#infra/local/listen.ts";
import { startSocketGateway } from "#infra/local/socket-gateway.ts";
import type { ServerOptions, TestServer } from "#test/support/server.ts";
import { CDK_OUT, readAssembly } from "./assembly.ts";
import { startAws } from "./aws.ts";
import { startDatabase } from "./database.ts";
import { createEdge } from "./edge.ts";
import { startLambda, type Lambda } from "./lambda.ts";
import { keepTo, THROTTLED, type Quota } from "./quota.ts";
import { readFunctions, readRoutes, readSchedule } from "./wiring.ts";

/** So that a minute of the schedule takes five seconds. */
const SCHEDULE_SPEED = 12;

const NO_QUOTA: Quota = { executions: Infinity, coldStartMs: 0 };

export interface Rehearsal extends TestServer {
  /** Calls that were denied, and functions that failed. `close` rejects if there were any. */
  readonly faults: ReadonlySet<string>;
  readonly usage: ReturnType<typeof keepTo>["usage"];
}

const gatewayError = (statusCode: number, message: string): Answer => ({
  statusCode,
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ message }),
});

/** API Gateway encodes only a body that isn't text. The local runner encodes them all. */
function withTextBody(event: HttpEvent): HttpEvent {
  const bytes = Buffer.from(event.body ?? "", "base64");
  const isText = /^text\/|json/.test(event.headers["content-type"] ?? "") && isUtf8(bytes);
  return event.body && isText
    ? { ...event, body: bytes.toString(), isBase64Encoded: false }
    : event;
}

/** The site is always the assembly's own. */
export async function startServer(
  { rateLimits = false, quota = NO_QUOTA }: ServerOptions & { quota?: Quota } = {},
  folder = CDK_OUT,
): Promise<Rehearsal> {
  const assembly = readAssembly(folder);
  const httpApi = readRoutes(assembly, "HTTP");
  const socketApi = readRoutes(assembly, "WEBSOCKET");
  const schedule = readSchedule(assembly);
  const resources = readFunctions(assembly);

  const faults = new Set<string>();
  const report = (fault: string): void => void faults.add(fault);
  let isOpen = true;

  const { admit, usage } = keepTo(quota);
  const lambdas = new Map<string, Lambda>();
  /** As on AWS, a function starts when it is first needed. */
  async function invoke<Result>(
    id: string | undefined,
    event: object,
  ): Promise<Result | typeof THROTTLED | undefined> {
    const resource = resources.find((each) => each.id === id);
    if (!resource || !isOpen) return undefined;
    const extraVariables: Record<string, string> = rateLimits ? {} : { RATE_LIMITS: "off" };
    const lambda =
      lambdas.get(resource.id) ??
      startLambda(resource, { assembly, awsUrl: aws.url, extraVariables, report });
    lambdas.set(resource.id, lambda);
    return admit(resource.id, async () => (isOpen ? lambda.invoke<Result>(event) : undefined));
  }

  async function callApi(event: HttpEvent): Promise<Answer> {
    const route = chooseRoute([...httpApi.routes.keys()], event);
    if (!route) return gatewayError(404, "Not Found");
    const answer = await invoke<Answer>(httpApi.routes.get(route), withTextBody(event));
    if (answer === THROTTLED) return gatewayError(503, "Service Unavailable");
    return answer ?? gatewayError(500, "Internal Server Error");
  }

  const database = await startDatabase(assembly);
  const sockets = await startSocketGateway(async (event) => {
    const route = event.requestContext.eventType === "DISCONNECT" ? "$disconnect" : "$default";
    if (!socketApi.routes.has(route)) report(`The socket API has no route ${route}.`);
    await invoke(socketApi.routes.get(route), event);
  });
  const services = { database, socketApi, management: sockets.management };
  const aws = await startAws(assembly, services, report);
  const edge = createEdge(assembly, { httpApi, callApi, socketApi, sockets });
  let listening = await listen(edge.server);
  const { url } = listening;

  const timer = setInterval(
    () => void invoke(schedule.functionId, { source: "aws.events", detail: {} }),
    (schedule.everySeconds * 1000) / SCHEDULE_SPEED,
  );

  async function disconnect(): Promise<void> {
    const closed = listening.close();
    edge.dropSockets();
    await closed;
  }

  return {
    url,
    faults,
    usage,
    async restart() {
      await disconnect();
      listening = await listen(edge.server, Number(new URL(url).port));
    },
    async close() {
      isOpen = false;
      clearInterval(timer);
      await disconnect();
      await Promise.all([...lambdas.values()].map((lambda) => lambda.close()));
      await Promise.all([aws.close(), sockets.close()]);
      await database.close();
      if (faults.size > 0) throw new Error(`The rehearsal failed:\n${[...faults].join("\n")}`);
    },
  };
}

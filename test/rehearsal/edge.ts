// Plays CloudFront as the template configures it, except that it caches and compresses nothing.
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { Duplex } from "node:stream";
import { runInNewContext } from "node:vm";
import type { HttpEvent } from "#functions/api/messages.ts";
import { httpEventOf, type Answer } from "#infra/local/http-api.ts";
import type { SocketGateway } from "#infra/local/socket-gateway.ts";
import { apiDomain, attributeOf, type Assembly } from "./assembly.ts";
import { uploadSite } from "./bucket.ts";
import type { CloudWatch } from "./cloudwatch.ts";
import type { DistributionControl } from "./distribution-control.ts";
import { MANAGED, readDistribution, type Behaviour } from "./distribution.ts";
import type { ApiWiring } from "./wiring.ts";

export interface Origins {
  readonly httpApi: ApiWiring;
  readonly callApi: (event: HttpEvent) => Promise<Answer>;
  readonly socketApi: ApiWiring;
  /** Whether the socket API takes one more connection. */
  readonly connectSocket: () => Promise<boolean>;
  readonly sockets: SocketGateway;
}

export interface Edge {
  readonly server: Server;
  /** A server's own `close` leaves upgraded connections open. */
  dropSockets(): void;
}

const refusal = (statusCode: number, body: string): Answer => ({
  statusCode,
  headers: { "content-type": "text/plain" },
  body,
});

export function createEdge(
  assembly: Assembly,
  origins: Origins,
  control: DistributionControl,
  cloudWatch: CloudWatch,
): Edge {
  const { behaviourFor } = readDistribution(assembly);
  const bucketId = assembly.one("AWS::S3::Bucket").id;
  const files = uploadSite(assembly, bucketId);

  async function answer(request: IncomingMessage, behaviour: Behaviour): Promise<Answer> {
    if (!(behaviour.AllowedMethods ?? ["GET", "HEAD"]).includes(request.method ?? "")) {
      return refusal(403, "The distribution doesn't allow this method.");
    }
    const attached = control.attachedTo(behaviour.PathPattern);
    if (attached) return toAnswer(runInNewContext(`${attached}; handler()`));
    const viewer = await httpEventOf(request);
    const outcome = runFunction(behaviour, viewer);
    if (outcome.statusCode) return toAnswer(outcome);
    const event = toOrigin({ ...viewer, rawPath: outcome.uri }, behaviour, request);
    switch (behaviour.origin.DomainName) {
      case apiDomain(origins.httpApi.apiId):
        return origins.callApi(event);
      case attributeOf(bucketId, "RegionalDomainName"): {
        const file = files.get(event.rawPath.slice(1));
        if (!file) return refusal(404, "NoSuchKey");
        const cacheControl = file.cacheControl && { "cache-control": file.cacheControl };
        const headers = { "content-type": file.contentType!, ...cacheControl };
        const { statusCode } = runFunction(behaviour, event, { statusCode: 200 });
        return { statusCode, headers, body: file.body };
      }
      default:
        return refusal(403, "The origin takes no such request.");
    }
  }

  const bill = (request: IncomingMessage, body: Answer["body"] = ""): void =>
    cloudWatch.record(
      "AWS/CloudFront",
      { DistributionId: control.id, Region: "Global" },
      {
        Requests: 1,
        BytesDownloaded: Buffer.byteLength(body),
        BytesUploaded: Number(request.headers["content-length"] ?? 0),
      },
    );

  const server = createServer((request, response) => {
    // A distribution that is off has no address.
    if (!control.isEnabled()) return void response.destroy();
    const behaviour = behaviourFor(pathOf(request));
    answer(request, behaviour).then(
      ({ statusCode, headers, body, cookies = [] }) => {
        bill(request, body);
        response
          // Where CloudFront passes on no cookies, it strips those that the origin sets too.
          .setHeader("set-cookie", passesHeaders(behaviour) ? cookies : [])
          .writeHead(statusCode, { ...headers, ...behaviour.responseHeaders })
          .end(body);
      },
      () => response.destroy(),
    );
  });

  const upgraded = new Set<Duplex>();
  server.on("upgrade", async (request, socket, head) => {
    const { apiId, stage } = origins.socketApi;
    const behaviour = behaviourFor(pathOf(request));
    const arrives =
      behaviour.origin.DomainName === apiDomain(apiId) &&
      pathOf(request) === `/${stage}` &&
      passesHeaders(behaviour) &&
      control.isEnabled() &&
      !control.attachedTo(behaviour.PathPattern);
    upgraded.add(socket.on("close", () => upgraded.delete(socket)).on("error", () => undefined));
    if (!arrives || !(await origins.connectSocket())) return void socket.destroy();
    origins.sockets.upgrade(request, socket, head);
  });
  return { server, dropSockets: () => upgraded.forEach((socket) => socket.destroy()) };
}

/** What a function answers by itself, without the origin. */
function toAnswer({ statusCode, headers, cookies = {}, body }): Answer {
  const fields = Object.entries<{ value: string }>(headers).map(([name, { value }]) => [
    name,
    value,
  ]);
  for (const [name, { value, attributes }] of Object.entries(cookies))
    fields.push(["set-cookie", `${name}=${value}; ${attributes}`]);
  return { statusCode, headers: Object.fromEntries(fields), body: body?.data ?? "" };
}

const pathOf = (request: IncomingMessage): string => request.url?.split("?")[0] ?? "/";

/** Any other policy that the stack might use would pass on too little, or the viewer's Host. */
const passesHeaders = ({ OriginRequestPolicyId }: Behaviour): boolean =>
  OriginRequestPolicyId === MANAGED.allViewerExceptHostHeader;

/** What is left of a viewer's request, and what is added, by the time it reaches the origin. */
function toOrigin(viewer: HttpEvent, behaviour: Behaviour, { socket }: IncomingMessage): HttpEvent {
  const { origin, keyedParameters } = behaviour;
  const address = { "cloudfront-viewer-address": `${socket.remoteAddress}:${socket.remotePort}` };
  const added = origin.OriginCustomHeaders?.map((each) => [each.HeaderName, each.HeaderValue]);
  const query = viewer.rawQueryString
    .split("&")
    .filter(
      (pair) => passesHeaders(behaviour) || keyedParameters.includes(pair.split("=")[0] ?? ""),
    );
  return {
    ...viewer,
    rawQueryString: query.join("&"),
    headers: {
      ...(passesHeaders(behaviour) && { ...viewer.headers, ...address }),
      ...Object.fromEntries(added ?? []),
      host: origin.DomainName,
      "x-forwarded-proto": "https",
    },
    cookies: passesHeaders(behaviour) ? viewer.cookies : undefined,
    // The API sees one of CloudFront's many addresses, never the viewer's.
    requestContext: {
      http: {
        ...viewer.requestContext.http,
        sourceIp: `192.0.2.${(socket.remotePort ?? 0) % 256}`,
      },
    },
  };
}

const fieldsOf = (pairs) => Object.fromEntries(pairs.map(([name, value]) => [name, { value }]));

/** The request as a function leaves it, or the response that it makes or is given. */
function runFunction({ functions }: Behaviour, sent: HttpEvent, response?: object) {
  const { method } = sent.requestContext.http;
  // CloudFront leaves them escaped.
  const parameters = [...sent.rawQueryString.matchAll(/([^&=]+)=?([^&]*)/g)];
  const querystring = fieldsOf(parameters.map((found) => found.slice(1)));
  const headers = fieldsOf(Object.entries(sent.headers));
  const cookies = fieldsOf((sent.cookies ?? []).map((cookie) => cookie.split("=")));
  const request = { method, uri: sent.rawPath, querystring, headers, cookies };
  const code = functions[response ? "viewer-response" : "viewer-request"];
  if (!code) return response ?? request;
  return runInNewContext(`${code}; handler(event)`, { event: { request, response } });
}

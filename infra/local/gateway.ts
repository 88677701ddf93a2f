import { createServer, type IncomingMessage, type Server } from "node:http";
import type { BlockList } from "node:net";
import type { HttpHandler } from "#functions/api/router.ts";
import type { Log } from "#functions/base/log.ts";
import { FUNCTIONS, SOCKET_STAGE } from "#functions/manifest.ts";
import { SECURITY_HEADERS } from "../headers.ts";
import { chooseRoute, httpEventOf, newInvocation, type Answer } from "./http-api.ts";
import { serveSite } from "./site.ts";
import { originOnThisMachine } from "./site-url.ts";
import type { SocketGateway } from "./socket-gateway.ts";

export interface Origins {
  readonly actions: HttpHandler;
  readonly leaderboards: HttpHandler;
  readonly sockets: SocketGateway;
  readonly site: string | undefined;
  readonly siteUrl: string | undefined;
  readonly proxies: BlockList;
  readonly log: Log;
}

/** The site, `/api/*` and `/ws` on one port, as they are on one domain on AWS. */
export function createGateway(origins: Origins): Server {
  const { actions, leaderboards, sockets, site, proxies, log } = origins;

  async function answer(request: IncomingMessage): Promise<Answer> {
    if (!request.url?.startsWith("/api/")) return serveSite(site, request);
    const siteUrl = origins.siteUrl ?? originOnThisMachine(request.socket.localPort);
    const event = { ...(await httpEventOf(request, proxies)), stageVariables: { siteUrl } };
    const handler = chooseRoute(FUNCTIONS.leaderboards.routes, event) ? leaderboards : actions;
    return handler(event, newInvocation());
  }

  const server = createServer((request, response) => {
    answer(request).then(
      ({ statusCode, headers, body, cookies = [] }) => {
        response.statusCode = statusCode;
        response.setHeaders(new Map(Object.entries({ ...SECURITY_HEADERS, ...headers })));
        response.setHeader("set-cookie", cookies);
        response.end(body);
      },
      (error: unknown) => {
        if (!request.readableAborted) log.error("The gateway failed", error);
        response.destroy();
      },
    );
  });
  server.on("upgrade", (request, socket, head) => {
    const isSocket = request.headers.upgrade?.toLowerCase() === "websocket";
    if (isSocket && request.url?.split("?")[0] === `/${SOCKET_STAGE}`) {
      sockets.upgrade(request, socket, head);
    } else {
      // Node brings every offer to upgrade here, such as curl's of HTTP/2, and can't decline one.
      socket.unshift(Buffer.concat([headWithoutUpgrade(request), head]));
      server.emit("connection", socket);
    }
  });
  return server;
}

function headWithoutUpgrade({ method, url, httpVersion, headers }: IncomingMessage): Buffer {
  const fields = Object.entries(headers)
    .filter(([name]) => name !== "upgrade")
    .map(([name, value]) => `${name}: ${String(value)}\r\n`);
  return Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${fields.join("")}\r\n`, "latin1");
}

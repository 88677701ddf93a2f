// Plays API Gateway's WebSocket API, and the management API through which a function posts.
import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocket, WebSocketServer } from "ws";
import type { SocketEvent } from "#functions/api/sockets.ts";
import { SOCKET_STAGE } from "#functions/manifest.ts";
import { bodyOf } from "./http-api.ts";
import { listenPrivately, type PrivateAddress } from "./private-port.ts";

export interface SocketGateway {
  /** The management API. It has a private port of its own, so that only the functions can post. */
  readonly management: PrivateAddress;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

const MAX_FRAME_BYTES = 32 * 1024;

/** `deliver` must not reject. */
export async function startSocketGateway(
  deliver: (event: SocketEvent) => Promise<unknown>,
): Promise<SocketGateway> {
  const server = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  const connections = new Map<string, WebSocket>();

  function accept(socket: WebSocket): void {
    // As in AWS's own ids, there is a character that a path must escape.
    const connectionId = `${randomBytes(11).toString("base64url")}=`;
    const send = (eventType: string, body?: string): void =>
      void deliver({ requestContext: { eventType, connectionId }, body });

    connections.set(connectionId, socket);
    socket.on("message", (data: Buffer) => send("MESSAGE", data.toString()));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => connections.delete(connectionId) && send("DISCONNECT"));
  }

  async function post(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const message = await bodyOf(request);
    const id = request.url?.split("/@connections/")[1]?.replace(/%3D$/i, "=");
    const socket = connections.get(id ?? "");
    if (socket?.readyState === WebSocket.OPEN) socket.send(message.toString());
    else response.writeHead(410, { "x-amzn-errortype": "GoneException" });
    response.end();
  }

  const management = await listenPrivately(
    createServer(
      (request, response) => void post(request, response).catch(() => response.destroy()),
    ),
  );
  return {
    management: { url: `${management.url}/${SOCKET_STAGE}`, key: management.key },
    upgrade: (request, socket, head) => server.handleUpgrade(request, socket, head, accept),
    async close() {
      // AWS doesn't promise a disconnect event either.
      connections.clear();
      for (const socket of server.clients) socket.terminate();
      await management.close();
    },
  };
}

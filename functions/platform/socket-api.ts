import type { ApiGatewayManagementApiClientConfig } from "@aws-sdk/client-apigatewaymanagementapi";

/** API Gateway's side of the sockets. */
export interface SocketApi {
  /** False if the socket has closed. */
  post(connectionId: string, message: object): Promise<boolean>;
}

const POST_TIMEOUT_MS = 1000;

/** Most requests notify nobody, so the SDK's client is loaded by the first that does. */
export function createSocketApi(config: ApiGatewayManagementApiClientConfig): SocketApi {
  let connecting: Promise<SocketApi> | undefined;
  return {
    async post(connectionId, message) {
      return (await (connecting ??= connect(config))).post(connectionId, message);
    },
  };
}

async function connect(config: ApiGatewayManagementApiClientConfig): Promise<SocketApi> {
  const { ApiGatewayManagementApiClient, GoneException, PostToConnectionCommand } =
    await import("@aws-sdk/client-apigatewaymanagementapi");
  const client = new ApiGatewayManagementApiClient({ maxAttempts: 2, ...config });
  return {
    async post(ConnectionId, message) {
      const command = new PostToConnectionCommand({ ConnectionId, Data: JSON.stringify(message) });
      try {
        await client.send(command, { abortSignal: AbortSignal.timeout(POST_TIMEOUT_MS) });
        return true;
      } catch (error) {
        if (error instanceof GoneException) return false;
        throw error;
      }
    },
  };
}

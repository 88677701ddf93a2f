import type * as Sdk from "@aws-sdk/client-apigatewaymanagementapi";

/** API Gateway's side of the sockets. */
export interface SocketApi {
  /** False if the socket has closed. */
  post(connectionId: string, message: object): Promise<boolean>;
}

const POST_TIMEOUT_MS = 1000;

/** Most requests notify nobody, so the SDK's client is loaded by the first that does. */
export function createSocketApi(
  config: Sdk.ApiGatewayManagementApiClientConfig,
  timeoutMs = POST_TIMEOUT_MS,
): SocketApi {
  let client: Sdk.ApiGatewayManagementApiClient | undefined;
  return {
    async post(ConnectionId, message) {
      const { ApiGatewayManagementApiClient, GoneException, PostToConnectionCommand } =
        await import("@aws-sdk/client-apigatewaymanagementapi");
      client ??= new ApiGatewayManagementApiClient({ maxAttempts: 2, ...config });
      const command = new PostToConnectionCommand({ ConnectionId, Data: JSON.stringify(message) });
      try {
        await client.send(command, { abortSignal: AbortSignal.timeout(timeoutMs) });
        return true;
      } catch (error) {
        if (error instanceof GoneException) return false;
        throw error;
      }
    },
  };
}

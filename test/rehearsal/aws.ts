// The one door through which the functions reach AWS. It lets a call through if its role may make it.
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { bodyOf } from "#infra/local/http-api.ts";
import { listen, type Listening } from "#infra/local/listen.ts";
import type { PrivateAddress } from "#infra/local/private-port.ts";
import { apiDomain, executeApiArn, tableArn, type Assembly } from "./assembly.ts";
import { allows, policyOf, type Statement } from "./policy.ts";
import type { ApiWiring } from "./wiring.ts";

export interface Services {
  readonly database: PrivateAddress;
  readonly socketApi: ApiWiring;
  readonly management: PrivateAddress;
}

interface Call {
  readonly action: string;
  readonly resources: readonly string[];
  readonly forwardTo: PrivateAddress;
}

const SIGNATURE = /Credential=(?<role>\w+)\/\d+\/[\w-]+\/(?<service>[\w-]+)\//;
const REQUEST_HEADERS = ["content-type", "x-amz-date", "x-amz-target"];

export function startAws(
  assembly: Assembly,
  services: Services,
  report: (fault: string) => void,
): Promise<Listening> {
  const policies = new Map<string, Statement[]>(
    assembly.all("AWS::IAM::Role").map(({ id }) => [id, policyOf(assembly, id)]),
  );

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await bodyOf(request);
    const { role = "", service = "" } =
      SIGNATURE.exec(request.headers.authorization ?? "")?.groups ?? {};
    const call = callOf(service, request, body, services);
    const policy = policies.get(role) ?? [];
    if (!call?.resources.every((resource) => allows(policy, call.action, resource))) {
      const what = call
        ? `${call.action} on ${call.resources.join()}`
        : `${service} ${request.url}`;
      report(`${role} is not allowed ${what}`);
      response.writeHead(403, { "x-amzn-errortype": "AccessDeniedException" }).end("{}");
      return;
    }

    const headers = REQUEST_HEADERS.map((name) => [name, String(request.headers[name] ?? "")]);
    const { url, key } = call.forwardTo;
    const authorization = request.headers.authorization?.replace(`=${role}/`, `=${key}/`);
    const reply = await fetch(url, {
      method: request.method,
      headers: { ...Object.fromEntries(headers), authorization },
      body: new Uint8Array(body),
    });
    response.writeHead(reply.status, Object.fromEntries(reply.headers));
    response.end(Buffer.from(await reply.arrayBuffer()));
  }

  return listen(
    createServer((request, response) => {
      serve(request, response).catch((error: unknown) => {
        if (!request.readableAborted) report(`A call to AWS was lost: ${String(error)}`);
        response.destroy();
      });
    }),
  );
}

/** The call in IAM's terms, or `undefined` if it is to something that the stack doesn't have. */
function callOf(
  service: string,
  request: IncomingMessage,
  body: Buffer,
  { database, socketApi, management }: Services,
): Call | undefined {
  if (service === "dynamodb") {
    const operation = String(request.headers["x-amz-target"]).split(".")[1];
    const { TableName, IndexName, RequestItems } = JSON.parse(body.toString());
    const tables: string[] = RequestItems ? Object.keys(RequestItems) : [TableName ?? "*"];
    return {
      action: `dynamodb:${operation}`,
      resources: tables.map((name) => tableArn(name) + (IndexName ? `/index/${IndexName}` : "")),
      forwardTo: database,
    };
  }

  const { apiId, stage } = socketApi;
  const root = `/${apiDomain(apiId)}/${stage}`;
  if (service !== "execute-api" || !request.url?.startsWith(`${root}/@connections/`)) return;
  const path = request.url.slice(root.length);
  return {
    action: "execute-api:ManageConnections",
    resources: [executeApiArn(apiId, `${stage}/${request.method}${path}`)],
    forwardTo: { ...management, url: management.url + path },
  };
}

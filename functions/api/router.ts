import { SERVER_TIME_HEADER } from "#api";
import {
  CONTRACTS,
  type BodyOf,
  type Contract,
  type QueryOf,
  type ReplyOf,
} from "#api/contracts.ts";
import { PATH_PARAMETER, ROUTES, type ParamsOf, type RouteName } from "#api/routes.ts";
import { parse } from "#rules";
import type { Player } from "../players/player.ts";
import { authenticate } from "../players/tokens.ts";
import { forInvocation, type Invocation, type Services } from "../platform/services.ts";
import { StoreUnavailable } from "../store/store.ts";
import { networkOf } from "./address.ts";
import {
  conditional,
  jsonResponse,
  problemResponse,
  readBody,
  readQuery,
  type HttpEvent,
  type HttpResponse,
} from "./messages.ts";
import { sessionCookieOf, type SessionCookie } from "./session-cookie.ts";
import { accept, problem, Problem } from "../base/problem.ts";
import { DAY, SECOND } from "../base/time.ts";

export interface Request<Name extends RouteName> {
  readonly params: ParamsOf<Name>;
  readonly query: QueryOf<Name>;
  readonly body: BodyOf<Name>;
  /** Still being read, so that a route can read something else beside it. */
  readonly caller: Promise<
    (typeof ROUTES)[Name]["token"] extends "required" ? Player : Player | null
  >;
  readonly token: string;
  readonly network: string;
  readonly cookie: SessionCookie;
}

export type Routes<Names extends RouteName> = {
  readonly [Name in Names]: (services: Services, request: Request<Name>) => Promise<ReplyOf<Name>>;
};

export type HttpHandler = (event: HttpEvent, invocation: Invocation) => Promise<HttpResponse>;

type AnyRoute = (services: Services, request: object) => Promise<unknown>;

interface Found {
  readonly name: RouteName;
  readonly params: object;
}

/** Only CloudFront may keep these, and briefly. */
const CACHED: readonly (RouteName | undefined)[] = ["leaderboard", "podiums"];
const CACHED_SECONDS = 10;

/** No copy outlasts its day, since the same address then means another board. */
function cacheControl(route: RouteName | undefined, status: number, askedAt: number): string {
  if (status >= 400 || !CACHED.includes(route)) return "no-store";
  const secondsLeft = Math.floor((DAY - (askedAt % DAY)) / SECOND);
  return `public, max-age=0, s-maxage=${Math.min(CACHED_SECONDS, secondsLeft)}`;
}

/** Serves routes by their contracts: the token, the query and the body are checked here. */
export function createHttpHandler(
  shared: Services,
  routes: Partial<Routes<RouteName>>,
): HttpHandler {
  const findRoute = routeFinder(Object.keys(routes) as RouteName[]);

  return async (event, invocation) => {
    const startedAt = performance.now();
    const services = forInvocation(shared, invocation);
    const askedAt = services.now();
    const found = findRoute(event);
    const response = found
      ? await serve(services, event, found, routes[found.name] as AnyRoute).catch(
          (error: unknown) => problemResponse(problemFor(services, error)),
        )
      : problemResponse(problem("no-such-route"));

    const { statusCode: status } = response;
    const ms = Math.round(performance.now() - startedAt);
    services.log.info("Answered", { route: found?.name, status, ms });
    const headers = {
      "cache-control": cacheControl(found?.name, status, askedAt),
      [SERVER_TIME_HEADER]: String(services.now()),
      ...response.headers,
    };
    return { ...response, headers };
  };
}

function routeFinder(names: readonly RouteName[]): (event: HttpEvent) => Found | undefined {
  const patterns = names.map((name) => {
    const { method, path } = ROUTES[name];
    const source = path.replaceAll(".", "\\.").replace(PATH_PARAMETER, "(?<$1>[^/]+)");
    return { name, pattern: new RegExp(`^${method} ${source}$`) };
  });
  return ({ requestContext, rawPath }) => {
    const method = requestContext.http.method.replace(/^HEAD$/, "GET");
    for (const { name, pattern } of patterns) {
      const match = pattern.exec(`${method} ${rawPath}`);
      if (match) return { name, params: { ...match.groups } };
    }
    return undefined;
  };
}

async function serve(
  services: Services,
  event: HttpEvent,
  { name, params }: Found,
  route: AnyRoute,
): Promise<HttpResponse> {
  const { method } = ROUTES[name];
  const contract: Contract = CONTRACTS[name];
  const { authorization = "" } = event.headers;
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? "";
  const caller = callerOf(services, name, authorization === "" ? null : token);

  const cookies: string[] = [];
  const answer = async (): Promise<unknown> => {
    const query = contract.query && readQuery(event, contract.query);
    const body = contract.body && accept(parse(contract.body, readBody(event), "bad-request"));
    const network = networkOf(event, services.originSecret);
    const cookie = sessionCookieOf(event, cookies);
    return route(services, { params, query, body, caller, token, network, cookie });
  };
  // A bad token is the answer, whatever else is wrong.
  const [signedIn, answered] = await Promise.allSettled([caller, answer()]);
  if (signedIn.status === "rejected") throw signedIn.reason;
  if (answered.status === "rejected") throw answered.reason;

  const response = jsonResponse(contract.status ?? 200, answered.value);
  // Only the answer to a GET is ever cached, so that one never sets a cookie.
  if (method === "GET") return conditional(event, response);
  return cookies.length > 0 ? { ...response, cookies } : response;
}

async function callerOf(
  { store }: Services,
  name: RouteName,
  token: string | null,
): Promise<Player | null> {
  const { token: use } = ROUTES[name];
  if (use === "none" || (use !== "required" && token === null)) return null;
  // Nine requests in ten are moves, which need nothing of the player but that the token is theirs.
  return authenticate(store, token ?? "", { mayLag: name === "move" }).catch((error: unknown) => {
    if (use === "lenient" && error instanceof Problem) return null;
    throw error;
  });
}

function problemFor({ log }: Services, error: unknown): Problem {
  if (error instanceof Problem) return error;
  log.error("A request failed", error);
  return error instanceof StoreUnavailable
    ? problem("store-unavailable").retryAfter(1)
    : problem("internal");
}

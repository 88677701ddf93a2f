import { SERVER_TIME_HEADER } from "#api";
import type { Language } from "#api/languages.ts";
import type { BodyOf, ParamsOf, QueryOf, ReplyOf, Route } from "#api/route.ts";
import { ROUTES, type RouteTable } from "#api/routes.ts";
import { PATH_PARAMETER } from "#api/transport.ts";
import { parse } from "#rules";
import { accept, problem, Problem, sitePaused } from "../base/problem.ts";
import { allDone } from "../base/tasks.ts";
import { DAY, SECOND } from "../base/time.ts";
import { forInvocation, type Invocation, type Services } from "../platform/services.ts";
import type { Player } from "../players/player.ts";
import { authenticate } from "../players/tokens.ts";
import { StoreUnavailable } from "../store/store.ts";
import {
  conditional,
  jsonResponse,
  problemResponse,
  readBody,
  readLanguage,
  readQuery,
  type HttpEvent,
  type HttpResponse,
} from "./messages.ts";
import { networkOf } from "./network.ts";
import { sessionCookieOf, type SessionCookie } from "./session-cookie.ts";

interface Request<R extends Route> {
  readonly params: ParamsOf<R>;
  readonly query: QueryOf<R>;
  readonly body: BodyOf<R>;
  /** Still being read, so that a route can read something else beside it. */
  readonly caller: Promise<R extends { token: string } ? Player | null : Player>;
  readonly token: string;
  readonly network: string;
  /** For made-up names. */
  readonly language: Language;
  readonly cookie: SessionCookie;
  readonly siteUrl: string | undefined;
}

type Routes<Table> = { readonly [Name in keyof Table]: Route };

/** A handler for each route of a table. */
export type RouteHandlers<Table extends Routes<Table>> = {
  readonly [Name in keyof Table]: (
    services: Services,
    request: Request<Table[Name]>,
  ) => Promise<ReplyOf<Table[Name]>>;
};

export type HttpHandler = (event: HttpEvent, invocation: Invocation) => Promise<HttpResponse>;

type AnyHandler = (services: Services, request: object) => Promise<unknown>;

interface Found {
  readonly name: keyof RouteTable;
  readonly route: Route;
  readonly params: object;
}

const CACHED_SECONDS = 10;

/** No copy outlasts its day, since the same address then means another board. */
function cacheControl(route: Route | undefined, status: number, askedAt: number): string {
  if (status >= 400 || !route?.isCached) return "no-store";
  const secondsLeft = Math.floor((DAY - (askedAt % DAY)) / SECOND);
  return `public, max-age=0, s-maxage=${Math.min(CACHED_SECONDS, secondsLeft)}`;
}

/** Serves the routes that have these handlers. The token, the query and the body are checked here. */
export function createHttpHandler(
  shared: Services,
  handlers: Partial<RouteHandlers<RouteTable>>,
): HttpHandler {
  const findRoute = routeFinder(Object.keys(handlers) as Found["name"][]);

  return async (event, invocation) => {
    const startedAt = performance.now();
    const services = forInvocation(shared, invocation);
    const askedAt = services.now();
    const found = findRoute(event);
    const response = found
      ? await serve(services, event, found, handlers[found.name] as AnyHandler).catch(
          (error: unknown) => problemResponse(problemFor(services, error)),
        )
      : problemResponse(problem("no-such-route"));

    const { statusCode: status } = response;
    const ms = Math.round(performance.now() - startedAt);
    services.log.info("Answered", { route: found?.name, status, ms });
    const headers = {
      "cache-control": cacheControl(found?.route, status, askedAt),
      [SERVER_TIME_HEADER]: String(services.now()),
      ...response.headers,
    };
    return { ...response, headers };
  };
}

function routeFinder(names: readonly Found["name"][]): (event: HttpEvent) => Found | undefined {
  const patterns = names.map((name) => {
    const source = ROUTES[name].endpoint
      .replaceAll(".", "\\.")
      .replace(PATH_PARAMETER, "(?<$1>[^/]+)");
    return { name, pattern: new RegExp(`^${source}$`) };
  });
  return ({ requestContext, rawPath }) => {
    const method = requestContext.http.method.replace(/^HEAD$/, "GET");
    for (const { name, pattern } of patterns) {
      const match = pattern.exec(`${method} ${rawPath}`);
      if (match) return { name, route: ROUTES[name], params: { ...match.groups } };
    }
    return undefined;
  };
}

async function serve(
  services: Services,
  event: HttpEvent,
  { route, params }: Found,
  handler: AnyHandler,
): Promise<HttpResponse> {
  if ((await services.pauses()).current) throw sitePaused();
  const { authorization = "" } = event.headers;
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? "";
  const caller = callerOf(services, route, authorization === "" ? null : token);

  const cookies: string[] = [];
  const answer = async (): Promise<unknown> => {
    const query = route.query && readQuery(event, route.query);
    const body = route.body && accept(parse(route.body, readBody(event), "bad-request"));
    const network = networkOf(event, services.originSecret);
    const cookie = sessionCookieOf(event, cookies);
    const siteUrl = event.stageVariables?.siteUrl;
    const sender = { caller, token, network, cookie, language: readLanguage(event) };
    return handler(services, { params, query, body, siteUrl, ...sender });
  };
  // A bad token is the answer, whatever else is wrong.
  const [, reply] = await allDone([caller, answer()]);

  const response = jsonResponse(route.status ?? 200, reply);
  // Only the answer to a GET is ever cached, so that one never sets a cookie.
  if (route.method === "GET") return conditional(event, response);
  return cookies.length > 0 ? { ...response, cookies } : response;
}

async function callerOf(
  { store }: Services,
  route: Route,
  token: string | null,
): Promise<Player | null> {
  const { token: use = "required" } = route;
  if (use === "none" || (use !== "required" && token === null)) return null;
  // Nine requests in ten are moves, which need nothing of the player but that the token is theirs.
  return authenticate(store, token ?? "", { mayLag: route === ROUTES.move }).catch(
    (error: unknown) => {
      if (use === "lenient" && error instanceof Problem) return null;
      throw error;
    },
  );
}

function problemFor({ log }: Services, error: unknown): Problem {
  if (error instanceof Problem) return error;
  log.error("A request failed", error);
  return error instanceof StoreUnavailable
    ? problem("store-unavailable").retryAfter(1)
    : problem("internal");
}

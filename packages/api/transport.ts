import * as t from "#text/connection";
import { SERVER_TIME_HEADER } from "./limits.ts";
import type { Problem } from "./problem.ts";
import type { BodyOf, ParamsOf, QueryOf, ReplyOf, Route } from "./route.ts";
import type { RouteTable } from "./routes.ts";

export interface ClientOptions {
  /** The site's address. Left out, calls go to the page's own site. */
  readonly baseUrl?: string;
  readonly token?: string | (() => string | null | undefined);
  /** How often to send a request that meets a network fault or a 5xx, but for a pause. 3 by default. */
  readonly tries?: number;
  /** The wait before the second try, which then doubles. 250 by default. */
  readonly retryDelayMs?: number;
  /** How long to wait for an answer, over all tries. By default each try has 20 seconds. */
  readonly timeoutMs?: number;
  readonly fetch?: typeof fetch;
  /** The language of the names that the server makes up, such as `de`. English by default. */
  readonly language?: () => string;
  /** Words a refusal in place of its English `detail`, which stands if this fails. */
  readonly translate?: (problem: Problem) => Promise<string>;
  /** Stands round each try, which it may refuse to send. */
  readonly gate?: (send: () => Promise<unknown>) => Promise<unknown>;
}

type RouteAt = { [R in RouteTable[keyof RouteTable] as R["endpoint"]]: R };

/** The path's parameters, the query and the body. A route that reads no token must be sent none. */
type RequestTo<R extends Route> = ParamsOf<R> & {
  readonly query?: QueryOf<R>;
  readonly body?: BodyOf<R>;
  /** Lets the request outlive the page. */
  readonly keepalive?: boolean;
} & (R["token"] extends "none" ? { readonly anonymous: true } : { readonly anonymous?: never });

/** An endpoint is checked against the table's type, so that a page need not load the table. */
export type Call = <At extends keyof RouteAt>(
  endpoint: At,
  ...request: object extends RequestTo<RouteAt[At]>
    ? [RequestTo<RouteAt[At]>?]
    : [RequestTo<RouteAt[At]>]
) => Promise<ReplyOf<RouteAt[At]>>;

/** One feature's part of the client. */
export type Methods = (call: Call) => object;

interface AnyRequest {
  readonly query?: Readonly<Record<string, string | undefined>>;
  readonly body?: object;
  readonly keepalive?: boolean;
  readonly anonymous?: boolean;
  readonly [parameter: string]: unknown;
}

interface Transport {
  readonly call: Call;
  /** The server's clock as of its last answer, carried on by a timer that can't be set. */
  readonly serverNow: () => number;
}

export const PATH_PARAMETER = /\{(\w+)\}/g;

const TIMEOUT_MS = 20_000;

/** A refusal or a failure. Its message is a sentence for the player. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  /** 0 when no answer came. */
  readonly status: number;
  readonly code: string;
  readonly retryAfterSeconds: number | undefined;

  constructor(status: number, code: string, detail: string, retryAfterSeconds?: number) {
    super(detail);
    this.status = status;
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }

  /** Whether the same request may soon succeed. It may also have taken effect already. */
  get isTransient(): boolean {
    return this.status === 0 || this.status >= 500 || this.code === "busy";
  }
}

/** Whether the site is paused, which can last for seconds or for a day. */
export function isPause(error: unknown): boolean {
  return error instanceof ApiError && error.code === "site-paused";
}

/** On AWS, the first minutes of a pause look like the gateway's throttle. */
export function mayBePause(error: unknown): boolean {
  return isPause(error) || (error instanceof ApiError && error.code === "busy");
}

/** For `catch`: takes one refusal as success. */
export function ignoring(code: string): (error: unknown) => void {
  return (error) => {
    if (!(error instanceof ApiError && error.code === code)) throw error;
  };
}

export function createTransport(options: ClientOptions): Transport {
  const { baseUrl = "", retryDelayMs = 250, timeoutMs, gate = (send) => send() } = options;
  let clockOffset = Date.now() - performance.now();

  async function send(
    endpoint: string,
    request: AnyRequest,
    signal = AbortSignal.timeout(TIMEOUT_MS),
  ): Promise<unknown> {
    const [method, path = ""] = endpoint.split(" ");
    const token = typeof options.token === "function" ? options.token() : options.token;
    const body = JSON.stringify(request.body ?? (method === "POST" ? {} : undefined));
    const headers = new Headers();
    if (token && !request.anonymous) headers.set("authorization", `Bearer ${token}`);
    if (body) headers.set("content-type", "application/json");
    if (options.language) headers.set("accept-language", options.language());

    const url = baseUrl.replace(/\/$/, "") + filledIn(path, request);
    const init = { method, headers, body, keepalive: request.keepalive, signal };
    const response = await overNetwork(() => (options.fetch ?? fetch)(url, init));
    // A cached answer carries the time at which it was made, and need not say that it is old.
    const isCacheable =
      response.headers.has("age") || /max-?age/.test(response.headers.get("cache-control") ?? "");
    const serverTime = isCacheable ? 0 : Number(response.headers.get(SERVER_TIME_HEADER));
    if (serverTime > 0) clockOffset = serverTime - performance.now();

    if (!response.ok) throw await errorOf(response, options);
    return response.status === 204 ? undefined : overNetwork(() => response.json());
  }

  async function call(endpoint: string, request: AnyRequest = {}): Promise<unknown> {
    const signal = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs);
    for (let attempt = 1; ; attempt++) {
      try {
        return await gate(() => send(endpoint, request, signal));
      } catch (error) {
        const mayPass = error instanceof ApiError && error.isTransient && !isPause(error);
        if (!mayPass || attempt >= (options.tries ?? 3) || signal?.aborted) throw error;
        await new Promise((resolve) => setTimeout(resolve, backOff(retryDelayMs, attempt)));
      }
    }
  }

  return { call: call as Call, serverNow: () => clockOffset + performance.now() };
}

async function overNetwork<T>(exchange: () => Promise<T>): Promise<T> {
  try {
    return await exchange();
  } catch (error) {
    // A caller's own `fetch` may have said what is wrong.
    if (error instanceof ApiError) throw error;
    throw new ApiError(0, "offline", t.unreachable());
  }
}

/** Doubles with each attempt, up to 32 times the first. Chance keeps clients out of step. */
export function backOff(firstMs: number, attempt: number): number {
  return firstMs * 2 ** Math.min(attempt - 1, 5) * (0.5 + Math.random() / 2);
}

function filledIn(template: string, request: AnyRequest): string {
  const path = template.replace(PATH_PARAMETER, (_, key: string) =>
    encodeURIComponent((request[key] as string | undefined) ?? ""),
  );
  const given = Object.entries(request.query ?? {}).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, value]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

/** A gateway's own errors, such as its throttle's, are not problem documents. */
async function errorOf(response: Response, { translate }: ClientOptions): Promise<ApiError> {
  const { status, headers } = response;
  const problem = (await response.json().catch(() => null)) as Partial<Problem> | null;
  const retryAfter = Number(headers.get("retry-after")) || undefined;
  if (typeof problem?.code === "string" && typeof problem.detail === "string") {
    const sentence = await translate?.(problem as Problem).catch(() => undefined);
    return new ApiError(status, problem.code, sentence ?? problem.detail, retryAfter);
  }
  return status === 429
    ? new ApiError(status, "busy", t.busy(), retryAfter)
    : new ApiError(status, "bad-answer", t.badAnswer({ status }), retryAfter);
}

import type { BodyOf, QueryOf, ReplyOf } from "./contracts.ts";
import { SERVER_TIME_HEADER } from "./limits.ts";
import { PATH_PARAMETER, ROUTES, type ParamsOf, type RouteName } from "./routes.ts";
import type { Problem } from "./schemas/problem.ts";

export interface ClientOptions {
  /** The site's address. Left out, calls go to the page's own site. */
  readonly baseUrl?: string;
  readonly token?: string | (() => string | null | undefined);
  /** How often to send a request that meets a network fault or a 5xx. 3 by default. */
  readonly tries?: number;
  /** The wait before the second try, which then doubles. 250 by default. */
  readonly retryDelayMs?: number;
  /** How long to wait for an answer, over all tries. By default each try has 20 seconds. */
  readonly timeoutMs?: number;
  readonly fetch?: typeof fetch;
}

export interface Call<Name extends RouteName> {
  readonly params?: ParamsOf<Name>;
  readonly query?: QueryOf<Name>;
  readonly body?: BodyOf<Name>;
  /** Lets the request outlive the page. */
  readonly keepalive?: boolean;
}

export interface Transport {
  readonly call: <Name extends RouteName>(name: Name, call?: Call<Name>) => Promise<ReplyOf<Name>>;
  /** The server's clock as of its last answer, carried on by a timer that can't be set. */
  readonly serverNow: () => number;
}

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

export function createTransport(options: ClientOptions): Transport {
  const { baseUrl = "", retryDelayMs = 250, timeoutMs } = options;
  let clockOffset = Date.now() - performance.now();

  async function send<Name extends RouteName>(
    name: Name,
    call: Call<Name>,
    signal = AbortSignal.timeout(TIMEOUT_MS),
  ): Promise<unknown> {
    const { method, token: needsToken } = ROUTES[name];
    const token = typeof options.token === "function" ? options.token() : options.token;
    const headers = new Headers();
    if (token && needsToken !== "none") headers.set("authorization", `Bearer ${token}`);
    if (call.body) headers.set("content-type", "application/json");

    const url = baseUrl.replace(/\/$/, "") + pathOf(name, call);
    const body = call.body && JSON.stringify(call.body);
    const init = { method, headers, body, keepalive: call.keepalive, signal };
    const response = await overNetwork(() => (options.fetch ?? fetch)(url, init));
    // A cached answer carries the time at which it was made, and need not say that it is old.
    const isCacheable =
      response.headers.has("age") || /max-?age/.test(response.headers.get("cache-control") ?? "");
    const serverTime = isCacheable ? 0 : Number(response.headers.get(SERVER_TIME_HEADER));
    if (serverTime > 0) clockOffset = serverTime - performance.now();

    if (!response.ok) throw await errorOf(response);
    return response.status === 204 ? undefined : overNetwork(() => response.json());
  }

  return {
    async call<Name extends RouteName>(name: Name, call: Call<Name> = {}) {
      const signal = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs);
      for (let attempt = 1; ; attempt++) {
        try {
          return (await send(name, call, signal)) as ReplyOf<Name>;
        } catch (error) {
          const mayPass = error instanceof ApiError && error.isTransient;
          if (!mayPass || attempt >= (options.tries ?? 3) || signal?.aborted) throw error;
          await new Promise((resolve) => setTimeout(resolve, backOff(retryDelayMs, attempt)));
        }
      }
    },
    serverNow: () => clockOffset + performance.now(),
  };
}

async function overNetwork<T>(exchange: () => Promise<T>): Promise<T> {
  try {
    return await exchange();
  } catch (error) {
    // A caller's own `fetch` may have said what is wrong.
    if (error instanceof ApiError) throw error;
    throw new ApiError(0, "offline", "The server can't be reached. Check your connection.");
  }
}

/** Doubles with each attempt, up to 32 times the first, and is spread so that clients don't march. */
export function backOff(firstMs: number, attempt: number): number {
  return firstMs * 2 ** Math.min(attempt - 1, 5) * (0.5 + Math.random() / 2);
}

function pathOf<Name extends RouteName>(name: Name, call: Call<Name>): string {
  const params: Readonly<Record<string, string>> = call.params ?? {};
  const path = ROUTES[name].path.replace(PATH_PARAMETER, (_, key: string) =>
    encodeURIComponent(params[key] ?? ""),
  );
  const given = Object.entries<string | undefined>(call.query ?? {}).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, value]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

/** A gateway's own errors, such as its throttle's, are not problem documents. */
async function errorOf(response: Response): Promise<ApiError> {
  const { status, headers } = response;
  const problem = (await response.json().catch(() => null)) as Partial<Problem> | null;
  const retryAfter = Number(headers.get("retry-after")) || undefined;
  if (typeof problem?.code === "string" && typeof problem.detail === "string") {
    return new ApiError(status, problem.code, problem.detail, retryAfter);
  }
  return status === 429
    ? new ApiError(status, "busy", "The site is busy. Try again in a moment.", retryAfter)
    : new ApiError(status, "bad-answer", `The server answered with error ${status}.`, retryAfter);
}

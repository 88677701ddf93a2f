import { STATUS_CODES } from "node:http";
import * as v from "valibot";
import { MAX_BODY_BYTES, type Problem as ProblemDocument } from "#api";
import { LANGUAGE_CODES, type Language } from "#api/languages.ts";
import { jsonObject, parse, type Schema } from "#rules";
import { digest } from "../base/ids.ts";
import { problem, Problem } from "../base/problem.ts";

export interface StageVariables {
  /** The site's own address. CloudFront passes on no `Host`, and a header is the caller's word. */
  readonly siteUrl: string;
}

/** As much of the HTTP API's event, in payload format 2.0, as the handlers use. */
export interface HttpEvent {
  readonly rawPath: string;
  readonly rawQueryString: string;
  readonly headers: Readonly<Record<string, string | undefined>>;
  /** The gateway takes these out of the headers. */
  readonly cookies?: readonly string[] | undefined;
  readonly requestContext: {
    readonly http: { readonly method: string; readonly sourceIp: string };
  };
  /** Set with the gateway, so no request can change them. */
  readonly stageVariables?: StageVariables | undefined;
  readonly body?: string | undefined;
  readonly isBase64Encoded: boolean;
}

export interface HttpResponse {
  readonly statusCode: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
  /** Each becomes a `Set-Cookie` header. */
  readonly cookies?: readonly string[];
}

/** An empty value is one left out. Every value is text, so one that is refused is malformed. */
export function readQuery<T>({ rawQueryString }: HttpEvent, schema: Schema<T>): T {
  const given = [...new URLSearchParams(rawQueryString)].filter(([, value]) => value !== "");
  const query = parse(schema, Object.fromEntries(given), "bad-query");
  if (!query.ok) throw new Problem(400, { code: "bad-query", detail: query.refusal.detail });
  return query.value;
}

/** The first language that the caller accepts, if the site has it, and English otherwise. */
export function readLanguage({ headers }: HttpEvent): Language {
  const asked = /^\s*([a-z]+)/.exec(headers["accept-language"]?.toLowerCase() ?? "")?.[1];
  return LANGUAGE_CODES.find((code) => code === asked) ?? "en";
}

export function readBody({ body = "", isBase64Encoded }: HttpEvent): object {
  const bytes = Buffer.from(body, isBase64Encoded ? "base64" : "utf8");
  if (bytes.length > MAX_BODY_BYTES)
    throw problem("body-too-large", { kib: MAX_BODY_BYTES / 1024 });
  const json = bytes.length === 0 ? {} : parseJson(bytes);
  if (!v.is(jsonObject, json)) throw problem("malformed");
  return json;
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw problem("not-json");
  }
}

export function jsonResponse(statusCode: number, reply: unknown): HttpResponse {
  if (reply === undefined) return { statusCode, headers: {} };
  return {
    statusCode,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(reply),
  };
}

/** Tags a response by its body, and gives 304 to a caller that has it already. */
export function conditional(event: HttpEvent, response: HttpResponse): HttpResponse {
  const etag = `"${digest(response.body ?? "").slice(0, 22)}"`;
  // CloudFront marks a tag as weak when it compresses the body.
  const held = event.headers["if-none-match"]
    ?.split(",")
    .map((tag) => tag.trim().replace(/^W\//, ""));
  return held?.includes(etag) || held?.includes("*")
    ? { statusCode: 304, headers: { etag } }
    : { ...response, headers: { ...response.headers, etag } };
}

export function problemResponse({
  status,
  code,
  message,
  case: which,
  values,
  retryAfterSeconds,
}: Problem): HttpResponse {
  const document: ProblemDocument = {
    type: "about:blank",
    title: STATUS_CODES[status] ?? "Error",
    status,
    code,
    detail: message,
    case: which,
    values,
  };
  return {
    statusCode: status,
    headers: {
      "content-type": "application/problem+json",
      ...(status === 401 && { "www-authenticate": "Bearer" }),
      ...(retryAfterSeconds !== undefined && { "retry-after": String(retryAfterSeconds) }),
    },
    body: JSON.stringify(document),
  };
}

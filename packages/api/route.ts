import * as v from "valibot";

/** A method and a path, with `{name}` for a parameter, as API Gateway and OpenAPI write it. */
type Endpoint = `${"GET" | "POST" | "PATCH" | "DELETE"} /api/${string}`;

/** What a route takes and gives. The router validates by it, and OpenAPI is made from it. */
interface Declaration {
  readonly summary: string;
  /**
   * Left out, a token is required. `optional` refuses a token that is no longer good, and `lenient`
   * answers as to a visitor.
   */
  readonly token?: "optional" | "lenient" | "none";
  readonly query?: v.ObjectSchema<v.ObjectEntries, undefined>;
  /** Left out of a POST, it is an empty object. */
  readonly body?: v.GenericSchema;
  /** Left out for 204. */
  readonly reply?: v.GenericSchema;
  /** 200, unless it says otherwise. */
  readonly status?: 201 | 204;
  /** Whether CloudFront may keep the answer for a few seconds. */
  readonly isCached?: boolean;
}

export interface Route<At extends Endpoint = Endpoint> extends Declaration {
  readonly endpoint: At;
  readonly method: string;
  readonly path: string;
}

const emptyBody = v.object({});

export function route<At extends Endpoint, Declared extends Declaration>(
  endpoint: At,
  declared: Declared,
): Declared & Route<At> {
  const [method = "", path = ""] = endpoint.split(" ");
  return { endpoint, method, path, ...(method === "POST" && { body: emptyBody }), ...declared };
}

type Output<R, Part extends string> =
  R extends Record<Part, infer Schema extends v.GenericSchema> ? v.InferOutput<Schema> : undefined;

export type QueryOf<R> = Output<R, "query">;
export type BodyOf<R> = Output<R, "body">;
export type ReplyOf<R> = Output<R, "reply">;

type ParamsIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamsIn<Rest>
  : never;

export type ParamsOf<R extends Route> = Readonly<Record<ParamsIn<R["endpoint"]>, string>>;

import { SENTENCES } from "#api/refusals/server.ts";
import { REFUSAL_STATUS } from "#api/refusals/status.ts";
import { worded, type Refusal, type RefusalCode, type Result } from "#rules";
import { STATUSES } from "./problem-catalogue.ts";

type Key = keyof typeof STATUSES;
type CodeOf<K> = K extends `${infer Code}/${string}` ? Code : K;

export type ProblemCode = CodeOf<Key> | RefusalCode;

type Wording = Pick<Refusal, "detail" | "case" | "values"> & { readonly code: ProblemCode };

/** Ends a request with an RFC 9457 error. Its message is a sentence for the player. */
export class Problem extends Error {
  override readonly name = "Problem";
  readonly status: number;
  readonly code: ProblemCode;
  readonly case: Wording["case"];
  readonly values: Wording["values"];
  retryAfterSeconds: number | undefined;

  constructor(status: number, wording: Wording) {
    super(wording.detail);
    this.status = status;
    this.code = wording.code;
    this.case = wording.case;
    this.values = wording.values;
  }

  retryAfter(seconds: number): this {
    this.retryAfterSeconds = seconds;
    return this;
  }
}

/** A problem from the catalogue, with the values that its sentence needs. */
export function problem<K extends Key>(
  key: K,
  ...[values]: Parameters<(typeof SENTENCES)[K]>
): Problem {
  return new Problem(STATUSES[key], worded<ProblemCode>(SENTENCES, key, values));
}

/** A result's value. A refusal ends the request. */
export function accept<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Problem(REFUSAL_STATUS[result.refusal.kind], result.refusal);
}

/** What was looked for. If there is none, the request ends. */
export function found<T>(
  item: T | null | undefined,
  what: "match" | "league" | "challenge" | "party" | "player",
): T {
  if (item) return item;
  throw problem(`no-such-${what}`);
}

export function rateLimited(limit: string, seconds: number): Problem {
  return problem("rate-limited", { limit, minutes: Math.ceil(seconds / 60) }).retryAfter(seconds);
}

const ASK_AGAIN_WHEN_PAUSED_SECONDS = 30;

/** The answer to every request during a pause, whether a function gives it or CloudFront does. */
export function sitePaused(): Problem {
  return problem("site-paused").retryAfter(ASK_AGAIN_WHEN_PAUSED_SECONDS);
}

import * as v from "valibot";
import * as t from "#text/refusals-input";
import { ok, refuse, refuser, type RefusalCode, type Refused, type Result } from "./result.ts";
import { excerpt } from "./text.ts";

export type Schema<T> = v.GenericSchema<unknown, T>;

type Issue = v.BaseIssue<unknown>;

const CHOICES = new Set(["picklist", "literal", "variant"]);
const TYPES = new Set(["string", "number", "boolean", "array"]);

export const refuseInput = /* @__PURE__ */ refuser(t);
const malformed = /* @__PURE__ */ refuser(t, "malformed");

/** An issue keeps only its message's text, so the rest of its refusal waits here. */
const REFUSALS = new WeakMap<Issue, Refused>();

/** Any JSON object. Valibot's own object schemas would let a list through. */
export const jsonObject = v.custom<object>(
  (input) => typeof input === "object" && input !== null && !Array.isArray(input),
);

/** A schema's message that comes from a catalogue. */
export function because(refusal: () => Refused): (issue: Issue) => string {
  return (issue) => {
    const refused = refusal();
    REFUSALS.set(issue, refused);
    return refused.refusal.detail;
  };
}

/**
 * A whole number in a range, refused in one sentence whichever way it is wrong. One that only a
 * program can get wrong needs no more than its English name.
 */
export function wholeNumber(
  what: string | ((range: { min: number; max: number }) => Refused),
  min: number,
  max: number,
): v.GenericSchema<number> {
  const message =
    typeof what === "string"
      ? `${what} must be a whole number from ${min} to ${max}.`
      : because(() => what({ min, max }));
  return v.pipe(v.number(), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export function roundsUpTo(max: number): v.GenericSchema<number> {
  return wholeNumber((range) => refuseInput("bad-option/rounds", range), 1, max);
}

/**
 * Reads untrusted input. A missing field or a wrong JSON type is `malformed`; a well-typed value
 * that the schema rejects is `illegal`, with `code` and the schema's own message.
 */
export function parse<T>(schema: Schema<T>, input: unknown, code: RefusalCode): Result<T> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : explain(parsed.issues[0], code);
}

function explain(issue: Issue, code: RefusalCode): Refused {
  const own = REFUSALS.get(issue) ?? refuse(code, issue.message);
  if (issue.kind !== "schema") return under(code, own);

  const path = v.getDotPath(issue);
  const field = excerpt(path ?? "");
  const subject = { isField: path !== null, field };
  if (issue.expected === "never") return under(code, refuseInput("bad-option/unknown", { field }));
  if (issue.input === undefined) return malformed("malformed/missing", subject);

  const type = wantedType(issue);
  if (CHOICES.has(issue.type) && typeof issue.input === type) return under(code, own);
  return malformed("malformed/type", { ...subject, type: TYPES.has(type) ? type : "object" });
}

/** A schema may be read under another code than its sentence's, which then has no case. */
function under(code: RefusalCode, refused: Refused): Refused {
  return refused.refusal.code === code ? refused : refuse(code, refused.refusal.detail);
}

function wantedType({ type, expected }: Issue): string {
  if (!CHOICES.has(type)) return type;
  if (expected === "Object") return "an object";
  if (expected === "true" || expected === "false") return "boolean";
  return expected?.includes('"') ? "string" : "number";
}

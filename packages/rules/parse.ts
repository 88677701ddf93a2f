import * as v from "valibot";
import { ok, refuse, type RefusalCode, type Refused, type Result } from "./result.ts";
import { quote } from "./text.ts";

export type Schema<T> = v.GenericSchema<unknown, T>;

type Issue = v.BaseIssue<unknown>;

const CHOICES = new Set(["picklist", "literal", "variant"]);

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  array: "a list",
};

/** Any JSON object. Valibot's own object schemas would let a list through. */
export const jsonObject = v.custom<object>(
  (input) => typeof input === "object" && input !== null && !Array.isArray(input),
);

/** A whole number in a range, refused in one sentence whichever way it is wrong. */
export function wholeNumber(name: string, min: number, max: number): v.GenericSchema<number> {
  const message = `${name} must be a whole number from ${min} to ${max}.`;
  return v.pipe(v.number(), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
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
  if (issue.kind !== "schema") return refuse(code, issue.message);

  const path = v.getDotPath(issue);
  const subject = path === null ? "This" : `The field ${quote(path)}`;
  if (issue.expected === "never") return refuse(code, `${subject} is not known here.`);
  if (issue.input === undefined) return refuse("malformed", `${subject} is missing.`, "malformed");

  const wanted = wantedType(issue);
  if (CHOICES.has(issue.type) && typeof issue.input === wanted) return refuse(code, issue.message);
  return refuse(
    "malformed",
    `${subject} must be ${TYPE_NAMES[wanted] ?? "an object"}.`,
    "malformed",
  );
}

function wantedType({ type, expected }: Issue): string {
  if (!CHOICES.has(type)) return type;
  if (expected === "Object") return "an object";
  if (expected === "true" || expected === "false") return "boolean";
  return expected?.includes('"') ? "string" : "number";
}

// Fields that the requests of several features have.
import * as v from "valibot";

/** Chosen at random by the client, so that sending a request again makes nothing twice. */
export const requestIdSchema = v.pipe(
  v.string(),
  v.regex(/^[\w-]{8,36}$/, "A request's id is 8 to 36 letters, digits, hyphens or underscores."),
);

export const cursorQuery = v.object({ cursor: v.optional(v.string()) });

/** A whole number in a query, where every value is text. */
export function digits(name: string): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(/^\d{1,9}$/, `The ${name} must be a whole number.`));
}

import * as v from "valibot";

/** An error, as RFC 9457 has it. */
export const problemSchema = v.object({
  type: v.string(),
  title: v.string(),
  status: v.number(),
  /** Stable, for programs. */
  code: v.string(),
  /** An English sentence that a player can act on. */
  detail: v.string(),
  /** Which sentence it is, if its code has several. */
  case: v.optional(v.string()),
  /** The facts in the sentence, in no language. Absent if it has no translation. */
  values: v.optional(v.record(v.string(), v.unknown())),
});
export type Problem = v.InferOutput<typeof problemSchema>;

/** The parts of a problem that its sentence is made from. */
export const wordingSchema = v.pick(problemSchema, ["code", "detail", "case", "values"]);
export type Wording = v.InferOutput<typeof wordingSchema>;

import * as v from "valibot";

/** An error, as RFC 9457 has it. */
export const problemSchema = v.object({
  type: v.string(),
  title: v.string(),
  status: v.number(),
  /** Stable, for programs. */
  code: v.string(),
  /** A sentence that a player can act on. */
  detail: v.string(),
});
export type Problem = v.InferOutput<typeof problemSchema>;

// The ways in which a command ends early. `run` turns each into an exit status.
import type { Result } from "#rules";

/** What a shell reports for Ctrl-C. */
export const INTERRUPTED = 130;

/** Something that the user can put right. Its message is all that they see. */
export class UserError extends Error {}

/** An end with nothing more to say: the input ran out, or the player left. */
export class Exit extends Error {
  readonly status: number;

  constructor(status = 0) {
    super(`Exit with status ${status}`);
    this.status = status;
  }
}

export function orFail<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new UserError(result.refusal.detail);
}

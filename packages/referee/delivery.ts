import { ApiError } from "#api/transport.ts";
import * as t from "#text/connection";

/** A gateway's errors pass when its server is back. A 500 may be this very move's doing. */
const MAX_SERVER_FAULTS = 3;

export const MOVE_FAILED = "move-failed";

/** Whether the same call may succeed later. It may also have taken effect already. */
export function mayPass(error: unknown): error is ApiError {
  return error instanceof ApiError && (error.isTransient || error.status === 429);
}

/** Sends a move until it is played or refused. `beforeResending` waits, or rejects to give up. */
export async function deliver(
  send: () => Promise<unknown>,
  beforeResending: (error: ApiError, attempt: number) => Promise<void>,
): Promise<void> {
  for (let attempt = 1, faults = 0; ; attempt++) {
    try {
      return void (await send());
    } catch (error) {
      if (!mayPass(error)) throw error;
      faults = error.status === 500 ? faults + 1 : 0;
      if (faults === MAX_SERVER_FAULTS) throw new ApiError(500, MOVE_FAILED, t.moveKeepsFailing());
      await beforeResending(error, attempt);
    }
  }
}

/** Whether a move was refused because the game had gone on without it. */
export function cameTooLate(error: unknown): boolean {
  return error instanceof ApiError && error.status === 409;
}

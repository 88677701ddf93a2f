import type { RefusalKind } from "#rules";

/** The HTTP status with which a referee answers each kind of refusal. */
export const REFUSAL_STATUS: Readonly<Record<RefusalKind, number>> = {
  malformed: 400,
  conflict: 409,
  illegal: 422,
};

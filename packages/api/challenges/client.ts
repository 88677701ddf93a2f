import { withRequestId } from "../random-id.ts";
import type { Methods } from "../transport.ts";
import type { NewChallenge } from "./schemas.ts";

export const challengeMethods = ((call) => ({
  /** `{ from: matchId }`, or `{ game, options }` for a fresh deal. */
  createChallenge: (request: NewChallenge) =>
    call("POST /api/challenges", { body: withRequestId(request) }),
  challenge: (id: string) => call("GET /api/challenges/{id}", { id }),
  /** Starts or resumes the caller's one match. */
  attempt: (id: string) => call("POST /api/challenges/{id}/attempt", { id }),
  myChallenges: async () => (await call("GET /api/me/challenges")).challenges,
})) satisfies Methods;

import * as v from "valibot";
import { matchSchema } from "../matches/schemas.ts";
import { route } from "../route.ts";
import { challengeSchema, newChallengeSchema } from "./schemas.ts";

export const CHALLENGE_ROUTES = {
  createChallenge: route("POST /api/challenges", {
    summary: "Make a challenge, from a finished solo game or a fresh deal",
    body: newChallengeSchema,
    reply: challengeSchema,
    status: 201,
  }),
  challenge: route("GET /api/challenges/{id}", {
    summary: "A challenge's table",
    token: "optional",
    reply: challengeSchema,
  }),
  attempt: route("POST /api/challenges/{id}/attempt", {
    summary: "The caller's one match: new, resumed or finished",
    reply: matchSchema,
  }),
  myChallenges: route("GET /api/me/challenges", {
    summary: "The latest challenges that the caller has sent or opened",
    reply: v.object({ challenges: v.array(challengeSchema) }),
  }),
};

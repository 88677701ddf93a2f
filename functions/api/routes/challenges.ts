import type { CHALLENGE_ROUTES } from "#api/challenges/routes.ts";
import { problem } from "../../base/problem.ts";
import { enter } from "../../challenges/attempts.ts";
import { entrantIn, getChallenge } from "../../challenges/challenge.ts";
import { createChallenge } from "../../challenges/create.ts";
import { listChallenges, presentChallenge } from "../../challenges/present.ts";
import { noteOpened } from "../../challenges/secrecy.ts";
import { checkMember, getLeague } from "../../leagues/league.ts";
import { presentMatch } from "../../play/present.ts";
import type { RouteHandlers } from "../router.ts";

export const challengeHandlers: RouteHandlers<typeof CHALLENGE_ROUTES> = {
  async createChallenge(services, { caller, body }) {
    const player = await caller;
    return presentChallenge(services, await createChallenge(services, player, body), player);
  },

  async challenge(services, { caller, params }) {
    const challenge = await getChallenge(services.store, params.id);
    await noteOpened(services, challenge, await caller);
    return presentChallenge(services, challenge, await caller);
  },

  async attempt(services, { caller, params }) {
    const challenge = await getChallenge(services.store, params.id);
    const player = await caller;
    const { circle } = challenge;
    if (circle && !entrantIn(challenge, player.id)) {
      // A party's latecomers have a route of their own.
      if (circle.kind === "party") throw problem("members-only", { circle: "party" });
      checkMember(await getLeague(services.store, circle.id), player.id);
    }
    return presentMatch(services, await enter(services, challenge, player.id), player);
  },

  myChallenges: async (services, { caller }) => ({
    challenges: await listChallenges(services, await caller),
  }),
};

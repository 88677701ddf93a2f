// Until a player has finished, nothing may show them the deal.
import { problem } from "../base/problem.ts";
import { isSeated, type StoredMatch } from "../matches/match.ts";
import type { Services } from "../platform/services.ts";
import type { Player } from "../players/player.ts";
import {
  addChallengePointer,
  CHALLENGE_POINTERS,
  entrantIn,
  findChallenge,
  TIME_TO_FINISH,
  type StoredChallenge,
} from "./challenge.ts";
import { withResults } from "./results.ts";

/** Whether anyone may yet play this deal. */
export function isSecret({ closesAt, entrants }: StoredChallenge, now: number): boolean {
  return (
    now < closesAt || (now < closesAt + TIME_TO_FINISH && entrants.some(({ result }) => !result))
  );
}

export function maySeeDeal(
  challenge: StoredChallenge,
  viewerId: string | undefined,
  now: number,
): boolean {
  return !isSecret(challenge, now) || entrantIn(challenge, viewerId)?.result !== undefined;
}

/** From now on, the game that the deal came from is closed to this player until they finish. */
export async function noteOpened(
  { store, now }: Services,
  challenge: StoredChallenge,
  viewer: Player | null,
): Promise<void> {
  if (!viewer || challenge.circle || now() >= challenge.closesAt) return;
  if (entrantIn(challenge, viewer.id)) return;
  const pointer = await store.get(CHALLENGE_POINTERS.at(viewer.id, challenge.id));
  if (!pointer) await addChallengePointer(store, challenge, viewer.id);
}

/**
 * Refuses a match that would show a deal too soon. An attempt is closed to all who have not
 * finished. A source game may stand on a public board, so it is closed only to those challenged.
 */
export async function checkMaySee(
  services: Services,
  match: StoredMatch,
  viewer: Player | null,
): Promise<void> {
  if (isSeated(match, viewer?.id)) return;
  const { challengeId, dealtAs } = match;
  const isChallenged =
    dealtAs && viewer && (await services.store.get(CHALLENGE_POINTERS.at(viewer.id, dealtAs)));

  for (const id of [challengeId, isChallenged ? dealtAs : undefined]) {
    const read = id ? await findChallenge(services.store, id) : undefined;
    if (!read || maySeeDeal(read, viewer?.id, services.now())) continue;
    const { challenge } = await withResults(services, read);
    if (!maySeeDeal(challenge, viewer?.id, services.now())) throw problem("deal-secret");
  }
}

import { MAX_CHALLENGE_PLAYERS } from "#api";
import type { BotLevel, GameId, Outcome, SharedDeal } from "#rules";
import { isId } from "../base/ids.ts";
import { found, problem, type Problem } from "../base/problem.ts";
import { DAY, HOUR } from "../base/time.ts";
import { latestPointers } from "../players/latest.ts";
import { playerItems } from "../players/player.ts";
import type { Entrance, Store } from "../store/store.ts";

export interface EntrantResult {
  readonly score: number;
  readonly reason: Outcome["reason"];
  /** Towards a league's week: from 0 to 100. */
  readonly points?: number;
  readonly hadHints?: true;
}

/** Written before the match is, which makes it a player's only one. */
export interface Entrant {
  readonly playerId: string;
  readonly matchId: string;
  /** Copied from the match, by whoever first reads it finished. */
  readonly result?: EntrantResult;
}

/** What every attempt is dealt, and how it is scored. */
export interface Terms extends SharedDeal {
  readonly game: GameId;
  readonly options: object;
  /** By seat: a bot's level, or `null` for the player. */
  readonly bots: readonly (BotLevel | null)[];
  readonly isPuzzle: boolean;
}

export interface StoredChallenge {
  readonly id: string;
  readonly terms: Terms;
  readonly senderId: string | null;
  readonly circle: { readonly kind: "league" | "party"; readonly id: string } | null;
  readonly secondsPerStep: number | null;
  /** The last moment to begin. */
  readonly closesAt: number;
  readonly entrants: readonly Entrant[];
  /** How many began it, and have since deleted their player. */
  readonly deleted?: number;
}

export interface NewEntrant extends Pick<Entrant, "playerId" | "matchId"> {
  readonly at: number;
}

/** A player has sent, opened or begun this challenge. */
export interface ChallengePointer {
  readonly id: string;
  readonly game: GameId;
  readonly closesAt: number;
  readonly isFromFriend: boolean;
}

export const CHALLENGE_LIFE = 7 * DAY;

/** An attempt begun at the last moment has this long in which to finish. */
export const TIME_TO_FINISH = HOUR;

const KEPT_AFTER_CLOSING = 30 * DAY;

const attributes = ({ closesAt }: { closesAt: number }): { expiresAt: number } => ({
  expiresAt: closesAt + KEPT_AFTER_CLOSING,
});

export const challengeAt = (id: string): Entrance<StoredChallenge, NewEntrant> => ({
  pk: `challenge#${id}`,
  sk: "challenge",
  attributes,
  admit: (challenge, { at, ...entrant }) =>
    entrantIn(challenge, entrant.playerId) || refusalToEnter(challenge, at)
      ? challenge
      : { ...challenge, entrants: [...challenge.entrants, entrant] },
});

export const CHALLENGE_POINTERS = playerItems<ChallengePointer>("challenge#", attributes);

export const LATEST_CHALLENGES = latestPointers<ChallengePointer>("latest-challenges", {
  of: (playerId) => CHALLENGE_POINTERS.of(playerId),
  timeOf: ({ closesAt }) => closesAt,
  expiryOf: (pointer) => attributes(pointer).expiresAt,
  isListed: ({ isFromFriend }) => isFromFriend,
});

/** Written before a challenge names the player, so that erasing them finds it. */
export async function addChallengePointer(
  store: Store,
  { id, terms, closesAt, circle }: StoredChallenge,
  playerId: string,
): Promise<void> {
  const pointer = { id, game: terms.game, closesAt, isFromFriend: circle === null };
  await LATEST_CHALLENGES.add(store, playerId, pointer);
  await store.put(CHALLENGE_POINTERS.at(playerId, id), pointer);
}

export async function findChallenge(
  store: Store,
  id: string,
): Promise<StoredChallenge | undefined> {
  return isId(id) ? (await store.get(challengeAt(id)))?.data : undefined;
}

export async function getChallenge(store: Store, id: string): Promise<StoredChallenge> {
  return found(await findChallenge(store, id), "challenge");
}

export function refusalToEnter(
  { entrants, closesAt }: StoredChallenge,
  now: number,
): Problem | undefined {
  if (now >= closesAt) return problem("challenge-closed");
  return entrants.length < MAX_CHALLENGE_PLAYERS
    ? undefined
    : problem("challenge-full", { most: MAX_CHALLENGE_PLAYERS });
}

export function entrantIn(
  { entrants }: StoredChallenge,
  playerId: string | undefined,
): Entrant | undefined {
  return entrants.find((entrant) => entrant.playerId === playerId);
}

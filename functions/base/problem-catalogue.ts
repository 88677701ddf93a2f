import type { SENTENCES } from "#api/refusals/server.ts";

/**
 * The status of all that the server itself refuses. A key is a code, or `code/case` if the code has
 * several sentences, and is also the sentence's key in the catalogue `refusals-server`.
 */
export const STATUSES = {
  // Requests
  "no-such-route": 404,
  "not-json": 400,
  malformed: 400,
  "body-too-large": 413,
  "bad-query/limit": 422,
  "bad-cursor": 400,
  "rate-limited": 429,
  internal: 500,
  "store-unavailable": 503,
  "site-paused": 503,

  // Players
  "no-token": 401,
  "bad-token": 401,
  "player-deleted": 401,
  "no-such-player": 404,
  "name-offensive": 422,
  "name-reserved": 422,
  "bad-recovery-code": 422,
  "no-such-recovery-code": 404,
  "bad-passkey": 422,
  "bad-passkey/stale": 422,
  "bad-passkey/site": 422,
  "no-such-passkey": 404,
  "too-many-passkeys": 409,
  "unknown-push-service": 422,
  "bad-push-keys": 422,
  "no-such-time-zone": 422,

  // Setting a match up
  "no-such-game": 404,
  "bad-seating": 422,
  "clock-on-shared-device": 422,
  "no-quick-match": 422,
  "ranked-game-open": 409,
  "quick-match-only": 409,
  "no-open-offer": 409,
  "too-many-offers": 409,
  "match-full": 409,
  "no-such-seat": 422,
  "seat-taken": 409,
  "not-host": 403,

  // Playing it
  "no-such-match": 404,
  "not-your-seat": 403,
  "match-waiting": 409,
  "match-started": 409,
  "match-over": 409,
  "match-not-over/record": 409,
  "match-not-over/rematch": 409,
  "not-your-match": 403,
  "opponent-deleted": 409,
  "not-your-match/reaction": 403,
  "nobody-to-hear": 409,
  "too-many-reactions": 409,
  "daily-once": 409,

  // Boards and leagues
  "no-such-board": 404,
  "no-such-board/admin": 404,
  "not-on-board": 404,
  "no-such-league": 404,
  "league-full": 409,
  "too-many-leagues": 409,
  "removed-from-league": 403,
  "not-founder": 403,

  // Challenges
  "no-such-challenge": 404,
  "malformed/challenge": 400,
  "not-your-match/challenge": 403,
  "match-not-over/challenge": 409,
  "already-over": 422,
  "not-solo": 422,
  "challenge-closed": 409,
  "challenge-full": 409,
  "members-only": 403,
  "deal-secret": 403,
  "deal-in-play": 409,

  // Parties
  "no-such-party": 404,
  "no-such-party/code": 404,
  "no-such-party/code-shape": 404,
  "party-full": 409,
  "party-locked": 403,
  "party-ended": 409,
  "party-empty": 409,
  "removed-from-party": 403,
  "not-in-party": 403,
  "not-in-party/host": 409,
  "not-host/present": 403,
  "game-in-play": 409,
  "too-late-for-game": 409,
  "too-many-games": 409,
} as const satisfies Partial<Record<keyof typeof SENTENCES, number>>;

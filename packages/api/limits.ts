export const MAX_BODY_BYTES = 16 * 1024;

export const SECONDS_PER_STEP = { min: 10, max: 3 * 24 * 60 * 60 } as const;

/** How long past its day a daily attempt can still be finished. */
export const DAILY_GRACE_MS = 60 * 60 * 1000;

/** From this length a clock warns before it ends, and does not wait for an absent player. */
export const LONG_CLOCK_SECONDS = 60 * 60;

export const MAX_LEAGUE_MEMBERS = 50;

export const MAX_MATCHES_OF_A_SOCKET = 8;

export const MAX_CHALLENGE_PLAYERS = 200;

export const MAX_PARTY_PLAYERS = 40;
export const MAX_PARTY_GAMES = 100;
/** Once a party's host has not read it for this long, any member may take over. */
export const HOST_SILENCE_MINUTES = 2;

/** No vowels, so that it spells nothing, and no two letters that look alike. */
export const PARTY_CODE = { letters: "BDFGHJKMNPRSTVWXZ", length: 6 } as const;

export const QUICK_MATCH = {
  secondsPerStep: 60,
  /** A waiting player asks again this often, to show that they are still there. */
  askEverySeconds: 3,
  /** A player who has not asked for this long has left. */
  goneAfterSeconds: 10,
  offerBotAfterSeconds: 15,
  /** How long two who have been paired have to say that they will play. */
  answerWithinSeconds: 30,
} as const;

export const OFFERS = {
  secondsPerStep: 24 * 60 * 60,
  openForDays: 3,
  /** A player's open offers and the unfinished games that began as offers, together. */
  mostAtOnce: 5,
} as const;

/** How long CloudFront may keep the answers that say who is waiting. */
export const WAITING_CACHED_SECONDS = 5;

/** On every answer: the server's clock, in milliseconds, for countdowns to go by. */
export const SERVER_TIME_HEADER = "x-server-time";

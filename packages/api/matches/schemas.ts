import * as v from "valibot";
import { botLevelSchema, dailySchema, gameIdSchema, outcomeSchema } from "#rules/match/record.ts";
import { jsonObject, refuseInput, wholeNumber } from "#rules/parse.ts";
import { requestIdSchema } from "../fields.ts";
import { boardNameSchema } from "../leaderboards/schemas.ts";
import { SECONDS_PER_STEP } from "../limits.ts";
import { REACTIONS } from "./reactions.ts";

const seatRequestSchema = v.variant(
  "kind",
  [
    v.object({ kind: v.literal("me"), name: v.optional(v.string()) }),
    v.object({ kind: v.literal("open") }),
    v.object({ kind: v.literal("bot"), level: botLevelSchema }),
  ],
  'A seat is "me", "open" or "bot".',
);
export type SeatRequest = v.InferOutput<typeof seatRequestSchema>;

export const newMatchSchema = v.object({
  game: gameIdSchema,
  seats: v.array(seatRequestSchema),
  options: v.optional(jsonObject),
  practice: v.optional(v.boolean()),
  secondsPerStep: v.optional(
    wholeNumber(
      (limits) => refuseInput("bad-request/seconds", limits),
      SECONDS_PER_STEP.min,
      SECONDS_PER_STEP.max,
    ),
  ),
  /** What to do if this would be ranked, but the caller's one ranked game is still open. */
  ifRankedOpen: v.optional(v.picklist(["unranked", "refuse"])),
  requestId: v.optional(requestIdSchema),
});
export type NewMatch = v.InferOutput<typeof newMatchSchema>;

export const searchSchema = v.object({
  /** The game then starts only once the caller has accepted their opponent, by joining the match. */
  askFirst: v.optional(v.boolean()),
});
export type SearchRequest = v.InferOutput<typeof searchSchema>;

export const offerSchema = v.object({
  /** What to do if nobody else's offer is open. */
  ifNone: v.optional(v.picklist(["offer", "refuse"])),
  requestId: v.optional(requestIdSchema),
});
export type OfferRequest = v.InferOutput<typeof offerSchema>;

export const moveRequestSchema = v.object({
  id: v.string(),
  seat: v.number(),
  step: v.number(),
  move: jsonObject,
});
export type MoveRequest = v.InferOutput<typeof moveRequestSchema>;

export const reactionSchema = v.picklist(REACTIONS, `A reaction is ${REACTIONS.join(", ")}.`);

const seatSchema = v.object({
  kind: v.picklist(["human", "bot", "open"]),
  /** `null` for an open seat, and for a player who has been deleted or hidden. */
  name: v.nullable(v.string()),
  mine: v.boolean(),
  level: v.optional(botLevelSchema),
  /** Why this seat is no longer in the game. */
  left: v.optional(v.picklist(["resign", "timeout"])),
  /** Whom an open seat of a rematch is kept for. */
  keptFor: v.optional(v.object({ name: v.nullable(v.string()), mine: v.boolean() })),
});
export type MatchSeat = v.InferOutput<typeof seatSchema>;

const statusSchema = v.variant("phase", [
  v.object({
    phase: v.literal("waiting"),
    /** When an invitation, an offer or a pairing that has not been accepted is called off. */
    expiresAt: v.optional(v.string()),
    /** Once a search has paired two players: the seats that have yet to accept. */
    heldFor: v.optional(v.array(v.number())),
  }),
  v.object({
    phase: v.literal("playing"),
    toMove: v.pipe(v.array(v.number()), v.readonly()),
    step: v.number(),
    /** Given when there is a clock. */
    deadline: v.optional(v.string()),
    /** Until then the clock stands full, while others' moves or a round's result are shown. */
    clockStartsAt: v.optional(v.string()),
    /** Seats that are to move but have yet to see the game. The clock waits for them. */
    heldFor: v.optional(v.array(v.number())),
  }),
  v.object({ phase: v.literal("over"), ...outcomeSchema.entries }),
]);

const MATCH_ORIGINS = [
  "custom",
  "daily",
  "quick",
  "rematch",
  "challenge",
  "party",
  "offer",
] as const;
export type MatchOrigin = (typeof MATCH_ORIGINS)[number];

export const matchSummarySchema = v.object({
  id: v.string(),
  game: gameIdSchema,
  origin: v.picklist(MATCH_ORIGINS),
  createdAt: v.string(),
  ranked: v.boolean(),
  seats: v.array(seatSchema),
  status: statusSchema,
  daily: v.optional(dailySchema),
  /** For its players alone: the challenge and the party that it belongs to. */
  challengeId: v.optional(v.string()),
  partyId: v.optional(v.string()),
});
export type MatchSummary = v.InferOutput<typeof matchSummarySchema>;

const SEQUEL_STATES = ["offered", "playing", "played", "declined", "withdrawn"] as const;

export const matchSchema = v.object({
  ...matchSummarySchema.entries,
  options: jsonObject,
  version: v.number(),
  commitment: v.string(),
  /** Whose view this is; `null` for a spectator. */
  seat: v.nullable(v.number()),
  /** `null` until play starts, so that nobody sees the deal early. */
  view: v.nullable(jsonObject),
  practice: v.boolean(),
  secondsPerStep: v.nullable(v.number()),
  /** For an attempt at a challenge: the score that the player was set to beat. */
  toBeat: v.optional(v.number()),
  /** Whether the caller may be offered hints. */
  hints: v.boolean(),
  /** A sentence for the player, when the match is not ranked. */
  unrankedBecause: v.nullable(v.string()),
  /** A code for that English sentence, such as `practice`. A match of the first release has none. */
  unrankedReason: v.optional(v.string()),
  /** The boards that this match is played for; once it is over, those that it counted for. */
  boards: v.array(boardNameSchema),
  isHost: v.boolean(),
  /** True while nobody else has turned up to play. Leaving then calls the game off, with no loser. */
  mayCallOff: v.optional(v.boolean()),
  /** The rematch, while it is offered or being played. A spectator is not told. */
  rematch: v.nullable(v.object({ id: v.string(), askedBy: v.number() })),
  /** What became of the latest rematch. A spectator is told of an unranked one that has started. */
  sequel: v.optional(v.object({ id: v.string(), state: v.picklist(SEQUEL_STATES) })),
  /** For its players, and those to whom it is offered: the match of which this is a rematch. */
  follows: v.optional(v.string()),
  /** The seat whose refusal called this rematch off. */
  declinedBy: v.optional(v.number()),
  /** Over a run of rematches: the games finished, this one included, and each seat's wins. */
  series: v.optional(v.object({ games: v.number(), wins: v.array(v.number()) })),
  /** For the socket: it puts a player's watch ahead of the spectators'. */
  watchPass: v.optional(v.string()),
  /** The latest few, oldest first. `number` counts up from 1. */
  reactions: v.optional(
    v.array(v.object({ number: v.number(), seat: v.number(), reaction: reactionSchema })),
  ),
});
export type Match = v.InferOutput<typeof matchSchema>;

export const matchPageSchema = v.object({
  matches: v.array(matchSummarySchema),
  /** `null` on the last page. */
  cursor: v.nullable(v.string()),
});
export type MatchPage = v.InferOutput<typeof matchPageSchema>;

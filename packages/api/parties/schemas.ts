import * as v from "valibot";
import { gameIdSchema } from "#rules/match/record.ts";
import { jsonObject } from "#rules/parse.ts";
import { requestIdSchema } from "../fields.ts";
import { newMatchSchema } from "../matches/schemas.ts";
import { playerSchema } from "../players/schemas.ts";

export const newPartySchema = v.object({
  /** Whether the host plays. True if left out. */
  playing: v.optional(v.boolean()),
  /** Shows everyone under a made-up name, and never under their own. */
  madeUpNames: v.optional(v.boolean()),
  requestId: v.optional(requestIdSchema),
});
export type NewParty = v.InferOutput<typeof newPartySchema>;

export const partyCodeSchema = v.object({
  code: v.string(),
  /** False finds the party without joining it, for a big screen. */
  playing: v.optional(v.boolean()),
});

export const partyGameSchema = v.object({
  game: gameIdSchema,
  options: v.optional(jsonObject),
  secondsPerStep: newMatchSchema.entries.secondsPerStep,
  /** One table for all, in place of the same deal side by side. */
  together: v.optional(v.boolean()),
  requestId: v.optional(requestIdSchema),
});
export type PartyGame = v.InferOutput<typeof partyGameSchema>;

export const partyChangeSchema = v.object({
  locked: v.optional(v.boolean()),
  /** The host hands over. A member who may take over sends their own id. */
  hostId: v.optional(v.string()),
  /** A removed player, who may then come back in, to the points that they had. */
  readmit: v.optional(v.string()),
  /** The host stops playing, and stays the host. Joining again undoes it. */
  playing: v.optional(v.literal(false, "To play again, join the party.")),
  /** Shows everyone under a made-up name, in the party's earlier games too. */
  madeUpNames: v.optional(v.literal(true, "A party that has made-up names keeps them.")),
  /** There is no way back. */
  ended: v.optional(v.literal(true, "An evening that has ended stays ended.")),
});
export type PartyChange = v.InferOutput<typeof partyChangeSchema>;

export const closeGameSchema = v.object({
  /** The game's number, so that a request sent twice can't close the next. */
  number: v.optional(v.number()),
  /** Closes it for this player alone. */
  playerId: v.optional(v.string()),
});
export type CloseGame = v.InferOutput<typeof closeGameSchema>;

const memberSchema = v.object({
  player: playerSchema,
  points: v.number(),
  rank: v.number(),
  /** They have left, and may return. */
  away: v.boolean(),
  /** The points of each of the party's finished games; `null` for one that they missed. */
  games: v.array(v.nullable(v.number())),
});
export type PartyMember = v.InferOutput<typeof memberSchema>;

const contenderSchema = v.object({
  player: playerSchema,
  isDone: v.boolean(),
  /** So far, or final. `null` in a game at a table, until it is over. */
  score: v.nullable(v.number()),
  /** From 0 to 1, for the same deal side by side. */
  progress: v.nullable(v.number()),
  /** Their table's position in `tables`. */
  table: v.nullable(v.number()),
  /** Once the game is over for all. */
  result: v.nullable(v.object({ place: v.number(), points: v.number() })),
});
export type Contender = v.InferOutput<typeof contenderSchema>;

const roundSchema = v.object({
  /** From 1. */
  number: v.number(),
  game: gameIdSchema,
  options: jsonObject,
  format: v.picklist(["deal", "table", "pairs"]),
  secondsPerStep: v.nullable(v.number()),
  isOver: v.boolean(),
  challengeId: v.nullable(v.string()),
  tables: v.array(v.object({ matchId: v.string(), hasBot: v.boolean() })),
  /** By place, once it is over. */
  contenders: v.array(contenderSchema),
});
export type PartyRound = v.InferOutput<typeof roundSchema>;

export const partySchema = v.object({
  /** Unguessable: the link is an invitation, as the code is. */
  id: v.string(),
  code: v.string(),
  /** Rises when someone comes or goes, and when a game starts or ends. Never for a move. */
  version: v.number(),
  host: v.nullable(playerSchema),
  isHost: v.boolean(),
  /** Whether the caller is a member, and the host has been silent for long enough. */
  mayTakeOver: v.boolean(),
  /** For the host alone: the latest players to have been removed. */
  removed: v.array(playerSchema),
  me: v.picklist(["member", "away", "removed", "outsider"]),
  locked: v.boolean(),
  /** Whether the names here, and in the party's matches and deals, are made up for this party. */
  madeUpNames: v.boolean(),
  ended: v.boolean(),
  /** Best first. A host who doesn't play is not among them. */
  members: v.array(memberSchema),
  /** Those finished, in order. */
  games: v.array(gameIdSchema),
  /** The latest game, whether it is being played or is over. */
  round: v.nullable(roundSchema),
  /** The caller's match in that game. */
  matchId: v.nullable(v.string()),
});
export type Party = v.InferOutput<typeof partySchema>;

export const partySummarySchema = v.object({
  id: v.string(),
  createdAt: v.string(),
  isHost: v.boolean(),
  ended: v.boolean(),
  members: v.number(),
  /** The caller's, in a party that has made-up names. */
  madeUpName: v.optional(v.string()),
  /** The caller's. */
  points: v.number(),
  games: v.array(v.object({ game: gameIdSchema, points: v.nullable(v.number()) })),
});
export type PartySummary = v.InferOutput<typeof partySummarySchema>;

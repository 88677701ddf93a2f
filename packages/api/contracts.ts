import * as v from "valibot";
import { recordSchema } from "#rules/match/record.ts";
import { jsonObject } from "#rules/parse.ts";
import { MAX_ENTRIES } from "./boards.ts";
import type { RouteName } from "./routes.ts";
import * as challenges from "./schemas/challenges.ts";
import { todaySchema } from "./schemas/daily.ts";
import { dataExportSchema } from "./schemas/export.ts";
import {
  leaderboardSchema,
  placingSchema,
  podiumPlacingsSchema,
  podiumsSchema,
} from "./schemas/leaderboards.ts";
import { leagueSchema, myLeaguesSchema, newLeagueSchema } from "./schemas/leagues.ts";
import * as matches from "./schemas/matches.ts";
import * as parties from "./schemas/parties.ts";
import * as players from "./schemas/players.ts";
import { pushSchema, subscriptionSchema } from "./schemas/push.ts";
import { statsSchema } from "./schemas/stats.ts";

/** What a route takes and gives. The router validates by it, and OpenAPI is made from it. */
export interface Contract {
  readonly summary: string;
  readonly query?: v.ObjectSchema<v.ObjectEntries, undefined>;
  readonly body?: v.GenericSchema;
  /** Left out for 204. */
  readonly reply?: v.GenericSchema;
  /** 200, unless it says otherwise. */
  readonly status?: 200 | 201 | 204;
}

const digits = (name: string): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(/^\d{1,9}$/, `The ${name} must be a whole number.`));

const nothing = v.object({});
const seatQuery = v.object({ seat: v.optional(digits("seat")) });
const lookQuery = v.object({
  /** From a page that nobody is looking at. */
  away: v.optional(v.literal("1", "Send away=1, or leave it out.")),
  ...seatQuery.entries,
});
const cursorQuery = v.object({ cursor: v.optional(v.string()) });
const viewQuery = v.object({
  players: v.optional(
    v.picklist(["all", "established"], 'The players are "all" or "established".'),
  ),
});
const reply = matches.matchSchema;
const party = parties.partySchema;

export const CONTRACTS = {
  health: { summary: "Whether the API is up", reply: v.object({ ok: v.literal(true) }) },
  openApi: { summary: "This document", reply: jsonObject },

  createPlayer: {
    summary: "Make a player. A friendly name is made up if none is given",
    body: players.newPlayerSchema,
    reply: players.credentialsSchema,
    status: 201,
  },
  recover: {
    summary: "Trade a recovery code for a token on this device",
    body: players.recoveryCodeSchema,
    reply: players.credentialsSchema,
    status: 201,
  },
  keepSession: {
    summary: "For a browser: keep the caller's token in a cookie that no other route reads",
    body: nothing,
    reply: players.meSchema,
  },
  restoreSession: {
    summary: "For a browser: the token in that cookie, if it has one",
    body: nothing,
    reply: v.object({ credentials: v.nullable(players.credentialsSchema) }),
  },
  forgetSession: { summary: "For a browser: remove that cookie", status: 204 },
  me: { summary: "The caller", reply: players.meSchema },
  rename: { summary: "Rename the caller", body: players.nameSchema, reply: players.meSchema },
  setListing: {
    summary: "Keep the caller off the public boards, or put them back",
    body: players.listingSchema,
    reply: players.listingSchema,
  },
  reportName: {
    summary: "Report a name to the operator",
    body: players.nameReportSchema,
    status: 204,
  },
  deleteMe: { summary: "Delete the caller, from every board and match too", status: 204 },
  profile: { summary: "The caller's bests, rating and streak", reply: players.profileSchema },
  stats: { summary: "The caller's games played, bests, means and wins", reply: statsSchema },
  newRecoveryCode: {
    summary: "Make a recovery code, in place of any earlier one",
    body: players.newRecoveryCodeSchema,
    reply: players.recoveryCodeSchema,
    status: 201,
  },
  exportData: {
    summary: "All that is kept about the caller, a page at a time",
    query: cursorQuery,
    reply: dataExportSchema,
  },
  myMatches: {
    summary: "The caller's matches, newest first",
    query: cursorQuery,
    reply: matches.matchPageSchema,
  },
  openMatches: {
    summary: "The caller's unfinished matches, a page at a time, those waiting on them first",
    query: cursorQuery,
    reply: matches.matchPageSchema,
  },
  rankedMatches: {
    summary: "The caller's ranked matches of one game that are being played, dailies included",
    reply: matches.rankedMatchesSchema,
  },
  pushSettings: { summary: "The site's push key, and the caller's devices", reply: pushSchema },
  subscribe: {
    summary: "Add, change or remove a device that takes pushes",
    body: subscriptionSchema,
    reply: pushSchema,
  },
  myLeagues: { summary: "The caller's leagues", reply: myLeaguesSchema },

  createMatch: { summary: "Make a match", body: matches.newMatchSchema, reply, status: 201 },
  match: { summary: "A match, as one seat or a spectator sees it", query: lookQuery, reply },
  join: { summary: "Take an open seat. Asking again gives the same seat", body: nothing, reply },
  leave: {
    summary: "Leave a match that has not started or that nobody else came to, or decline a rematch",
    body: nothing,
    reply,
  },
  react: {
    summary: "Send the other players a reaction",
    body: matches.reactionRequestSchema,
    reply,
  },
  cancel: { summary: "As the host, cancel a match that has not started", body: nothing, reply },
  start: { summary: "As the host, start with those present", body: nothing, reply },
  seatBot: {
    summary: "As the host, give an open seat to a bot",
    body: matches.botRequestSchema,
    reply,
  },
  move: {
    summary: "Make a move. The answer comes after any bot replies",
    query: seatQuery,
    body: matches.moveRequestSchema,
    reply,
  },
  rematch: { summary: "Ask for a rematch, or accept one", body: nothing, reply },
  record: { summary: "A finished match's seed and moves", reply: recordSchema },
  quickMatch: {
    summary: "Find an opponent. While the match is waiting, ask again every few seconds",
    body: nothing,
    reply,
  },

  today: { summary: "Today's challenges and the streak. Starts nothing", reply: todaySchema },
  startDaily: { summary: "Today's attempt: new, resumed or finished", body: nothing, reply },

  createLeague: {
    summary: "Found a league",
    body: newLeagueSchema,
    reply: leagueSchema,
    status: 201,
  },
  league: { summary: "A league's standings, today and this week", reply: leagueSchema },
  joinLeague: { summary: "Join a league", body: nothing, reply: leagueSchema },
  removeMember: { summary: "Leave a league, or as its founder remove a member", status: 204 },
  leagueDeals: {
    summary: "A league's shared deals: this week's table, and past winners",
    reply: challenges.leagueDealsSchema,
  },
  playLeagueDeal: { summary: "A member's attempt at today's deal", body: nothing, reply },

  createChallenge: {
    summary: "Make a challenge, from a finished solo game or a fresh deal",
    body: challenges.newChallengeSchema,
    reply: challenges.friendChallengeSchema,
    status: 201,
  },
  challenge: { summary: "A challenge's table", reply: challenges.friendChallengeSchema },
  attempt: { summary: "The caller's one match: new, resumed or finished", body: nothing, reply },
  myChallenges: {
    summary: "The latest challenges that the caller has sent or opened",
    reply: challenges.myChallengesSchema,
  },

  createParty: { summary: "Open a party", body: parties.newPartySchema, reply: party, status: 201 },
  joinParty: { summary: "Join a party by its code", body: parties.partyCodeSchema, reply: party },
  party: { summary: "A party's members, scores and present game", reply: party },
  changeParty: {
    summary: "As the host, lock the door, readmit, hand over or end the evening; or take over",
    body: parties.partyChangeSchema,
    reply: party,
  },
  enterParty: { summary: "Join a party by its link, or return to it", body: nothing, reply: party },
  leaveParty: { summary: "Leave a party, or as its host remove a member", reply: party },
  startPartyGame: {
    summary: "As the host, start the next game or round",
    body: parties.partyGameSchema,
    reply: party,
    status: 201,
  },
  joinPartyGame: {
    summary: "Having come late, take up the deal that others are playing",
    body: nothing,
    reply: party,
  },
  closePartyGame: {
    summary: "As the host, close the game for one player or for all",
    body: parties.closeGameSchema,
    reply: party,
  },
  myParties: { summary: "The caller's latest parties", reply: parties.myPartiesSchema },

  leaderboard: {
    summary: `The top of a board, best first, ${MAX_ENTRIES} at most`,
    query: v.object({ limit: v.optional(digits("limit")), ...viewQuery.entries }),
    reply: leaderboardSchema,
  },
  placing: { summary: "One player's place on a board, never cached", reply: placingSchema },
  // A browser logs every 404 as an error, and being on no board is nothing of the kind.
  findPlacing: {
    summary: "One player's place on a board, or null if they are not on it",
    query: viewQuery,
    reply: v.object({ placing: v.nullable(placingSchema) }),
  },
  podiums: { summary: "The first three of each game's two main boards", reply: podiumsSchema },
  podiumPlacings: { summary: "One player's places on those boards", reply: podiumPlacingsSchema },
} as const satisfies Record<RouteName, Contract>;

type Part<Name extends RouteName, Key extends string> =
  (typeof CONTRACTS)[Name] extends Record<Key, infer Schema extends v.GenericSchema>
    ? v.InferOutput<Schema>
    : undefined;

export type QueryOf<Name extends RouteName> = Part<Name, "query">;
export type BodyOf<Name extends RouteName> = Part<Name, "body">;
export type ReplyOf<Name extends RouteName> = Part<Name, "reply">;

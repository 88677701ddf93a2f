// `parlour/client`. Nothing here loads a schema or the rules, so the home page can import it.
export * from "./leaderboards/boards.ts";
export * from "./client.ts";
export * from "./doorbell.ts";
export * from "./limits.ts";
export * from "./names.ts";
export { ApiError, backOff, type ClientOptions } from "./transport.ts";

export type { MatchRecord } from "#rules";
export type { ChallengeEntry, Challenge, NewChallenge } from "./challenges/schemas.ts";
export type {
  DailiesPage,
  Daily,
  DailyStats,
  DailyTotals,
  PlayedDay,
  Today,
} from "./daily/schemas.ts";
export type { DataExport } from "./account/export.ts";
export type { Entry, Leaderboard, Placing, Podium, PodiumPlacing } from "./leaderboards/schemas.ts";
export type { League, LeagueDeals, LeagueSummary, LeagueTable } from "./leagues/schemas.ts";
export type {
  Match,
  MatchOrigin,
  MatchPage,
  MatchSeat,
  MatchSummary,
  MoveRequest,
  NewMatch,
  SeatRequest,
} from "./matches/schemas.ts";
export type {
  CloseGame,
  Contender,
  Party,
  PartyChange,
  PartyGame,
  PartyMember,
  PartyRound,
  PartySummary,
} from "./parties/schemas.ts";
export type { Credentials, Player, Rating, Streak } from "./players/schemas.ts";
export type { Problem } from "./problem.ts";
export type { PushSettings, SubscriptionRequest } from "./push/schemas.ts";
export type { GameStats, NameReport, Opponent, Profile, Stats } from "./account/schemas.ts";

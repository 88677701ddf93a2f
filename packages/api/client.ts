import type { BotLevel, GameId, MatchRecord } from "#rules";
import type { BoardGame, BoardPlayers, Period } from "./boards.ts";
import type { Reaction } from "./reactions.ts";
import { friendsClient, type FriendsClient } from "./friends-client.ts";
import { randomId } from "./random-id.ts";
import type { Today } from "./schemas/daily.ts";
import type { DataExport } from "./schemas/export.ts";
import type { Leaderboard, Placing, Podium, PodiumPlacing } from "./schemas/leaderboards.ts";
import type { League, LeagueSummary } from "./schemas/leagues.ts";
import type { Match, MatchPage, MatchSummary, MoveRequest, NewMatch } from "./schemas/matches.ts";
import type {
  Credentials,
  NameReport,
  NewRecoveryCode,
  Player,
  Profile,
} from "./schemas/players.ts";
import type { PushSettings, SubscriptionRequest } from "./schemas/push.ts";
import type { Stats } from "./schemas/stats.ts";
import { ApiError, createTransport, type ClientOptions } from "./transport.ts";

export { randomId };

/** Every method rejects with an `ApiError`, and is safe to call again after one. */
export interface Client extends FriendsClient {
  createPlayer(name?: string): Promise<Credentials>;
  recover(code: string): Promise<Credentials>;
  /** In a browser, these back the token with a cookie, read it back, and remove it. */
  keepSession(): Promise<Player>;
  restoreSession(): Promise<Credentials | null>;
  forgetSession(): Promise<void>;
  me(): Promise<Player>;
  rename(name: string): Promise<Player>;
  /** Keeps the caller off the public boards, or puts them back. */
  setUnlisted(unlisted: boolean): Promise<void>;
  reportName(subject: NameReport): Promise<void>;
  deleteMe(): Promise<void>;
  profile(): Promise<Profile>;
  /** Asks until every game has been counted. */
  stats(): Promise<Stats>;
  newRecoveryCode(options?: NewRecoveryCode): Promise<string>;
  /** Every page of the export, joined. */
  exportData(): Promise<Omit<DataExport, "cursor">>;
  myMatches(cursor?: string): Promise<MatchPage>;
  /** Every page, joined. */
  openMatches(): Promise<MatchSummary[]>;
  rankedMatches(game: GameId): Promise<Match[]>;
  pushSettings(): Promise<PushSettings>;
  /** A subscription that wants nothing is removed. */
  subscribe(subscription: SubscriptionRequest): Promise<PushSettings>;

  createMatch(request: NewMatch): Promise<Match>;
  /** With `away`, the player is not looking, so a clock that waits for them waits on. */
  match(id: string, seat?: number, options?: { away?: boolean }): Promise<Match>;
  join(id: string): Promise<Match>;
  /** Leaves a match that has not started or that nobody else came to, or declines a rematch. */
  leave(id: string): Promise<Match>;
  react(id: string, reaction: Reaction): Promise<Match>;
  cancel(id: string): Promise<Match>;
  start(id: string): Promise<Match>;
  seatBot(id: string, seat: number, level: BotLevel): Promise<Match>;
  /** To try again, send the same `move.id`. `viewSeat` chooses whose view comes back. */
  move(id: string, move: MoveRequest, viewSeat?: number): Promise<Match>;
  rematch(id: string): Promise<Match>;
  record(id: string): Promise<MatchRecord>;
  quickMatch(game: GameId): Promise<Match>;

  today(): Promise<Today>;
  startDaily(game: GameId): Promise<Match>;
  leaderboard(
    game: BoardGame,
    period: Period,
    limit?: number,
    players?: BoardPlayers,
  ): Promise<Leaderboard>;
  /** `null` if the player is not on the board. */
  placing(
    game: BoardGame,
    period: Period,
    playerId: string,
    players?: BoardPlayers,
  ): Promise<Placing | null>;
  podiums(): Promise<Podium[]>;
  podiumPlacings(playerId: string): Promise<PodiumPlacing[]>;

  myLeagues(): Promise<LeagueSummary[]>;
  /** To try again, send the same `requestId`. */
  createLeague(name: string, requestId?: string): Promise<League>;
  league(id: string): Promise<League>;
  joinLeague(id: string): Promise<League>;
  /** With the caller's own id, this leaves the league. */
  removeMember(id: string, playerId: string): Promise<void>;

  /** The server's time in milliseconds, whatever this device's clock says. */
  serverNow(): number;
}

/** For `catch`: takes one refusal as an answer. */
function on<T>(code: string, answer: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof ApiError && error.code === code) return answer;
    throw error;
  };
}

export function createClient(options: ClientOptions = {}): Client {
  const { call, serverNow } = createTransport(options);
  const body = {};
  return {
    createPlayer: (name) => call("createPlayer", { body: { name } }),
    recover: (code) => call("recover", { body: { code } }),
    keepSession: async () => (await call("keepSession", { body, keepalive: true })).player,
    restoreSession: async () => (await call("restoreSession", { body })).credentials,
    forgetSession: () => call("forgetSession", { keepalive: true }),
    me: async () => (await call("me")).player,
    rename: async (name) => (await call("rename", { body: { name } })).player,
    setUnlisted: async (unlisted) => void (await call("setListing", { body: { unlisted } })),
    reportName: (subject) => call("reportName", { body: subject }),
    deleteMe: () => call("deleteMe").catch(on("player-deleted", undefined)),
    profile: () => call("profile"),
    async stats() {
      let stats = await call("stats");
      while (!stats.isComplete) stats = await call("stats");
      return stats;
    },
    newRecoveryCode: async (choice = {}) =>
      (await call("newRecoveryCode", { body: { requestId: randomId(), ...choice } })).code,
    async exportData() {
      const { cursor: second, ...data } = await call("exportData");
      for (let cursor = second; cursor !== null;) {
        const page: DataExport = await call("exportData", { query: { cursor } });
        data.standings.push(...page.standings);
        data.matches.push(...page.matches);
        cursor = page.cursor;
      }
      return data;
    },
    myMatches: (cursor) => call("myMatches", { query: { cursor } }),
    async openMatches() {
      const { matches, cursor: second } = await call("openMatches");
      for (let cursor = second; cursor;) {
        const page: MatchPage = await call("openMatches", { query: { cursor } });
        matches.push(...page.matches);
        cursor = page.cursor;
      }
      return matches;
    },
    rankedMatches: async (game) => (await call("rankedMatches", { params: { game } })).matches,
    pushSettings: () => call("pushSettings"),
    subscribe: (subscription) => call("subscribe", { body: subscription }),

    createMatch: (request) => call("createMatch", { body: { requestId: randomId(), ...request } }),
    match: (id, seat, { away } = {}) =>
      call("match", {
        params: { id },
        query: { seat: seat?.toString(), away: away ? "1" : undefined },
      }),
    join: (id) => call("join", { params: { id }, body }),
    leave: (id) => call("leave", { params: { id }, body }),
    react: (id, reaction) =>
      call("react", { params: { id }, body: { reaction, requestId: randomId() } }),
    cancel: (id) => call("cancel", { params: { id }, body, keepalive: true }),
    start: (id) => call("start", { params: { id }, body }),
    seatBot: (id, seat, level) => call("seatBot", { params: { id }, body: { seat, level } }),
    move: (id, move, viewSeat) =>
      call("move", { params: { id }, query: { seat: viewSeat?.toString() }, body: move }),
    rematch: (id) => call("rematch", { params: { id }, body }),
    record: (id) => call("record", { params: { id } }),
    quickMatch: (game) => call("quickMatch", { params: { game }, body }),

    today: () => call("today"),
    startDaily: (game) => call("startDaily", { params: { game }, body }),
    leaderboard: (game, period, limit, players) =>
      call("leaderboard", {
        params: { game, period },
        query: { limit: limit?.toString(), players },
      }),
    placing: async (game, period, id, players) =>
      (await call("findPlacing", { params: { game, period, id }, query: { players } })).placing,
    podiums: async () => (await call("podiums")).podiums,
    podiumPlacings: async (id) => (await call("podiumPlacings", { params: { id } })).placings,

    myLeagues: async () => (await call("myLeagues")).leagues,
    createLeague: (name, requestId = randomId()) =>
      call("createLeague", { body: { name, requestId } }),
    league: (id) => call("league", { params: { id } }),
    joinLeague: (id) => call("joinLeague", { params: { id }, body }),
    removeMember: (id, playerId) =>
      // The last to leave ends the league, so a second try finds none.
      call("removeMember", { params: { id, playerId } }).catch(on("no-such-league", undefined)),

    ...friendsClient(call),
    serverNow,
  };
}

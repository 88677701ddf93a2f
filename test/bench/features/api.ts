// From a request to its answer, for the client, the server and its store together.
import { loadEngine } from "#engines";
import { GAME_IDS, range, type BotLevel } from "#rules";
import { isMyMove, ME, play, resign, type TestPlayer } from "#test/support/players.ts";
import { seededRandom } from "#test/support/playout.ts";
import { botFeatureOf, describe, seatingsOf, type Setting, type Size } from "./games.ts";
import type { Site } from "./site.ts";
import { HEALTH_CHECK, medianOf, timedHere, type Note } from "./timings.ts";

const READS = 5;
const HEALTH_CHECKS = 200;
/** Only the perfect bot's work differs much from one move to another, so only its game is finished. */
const MOVES = 4;

const medianTime = (runs: number, send: () => Promise<unknown>) =>
  medianOf(runs, async () => (await timedHere(send)).ms);

export async function timeApi(site: Site, size: Size, note: Note): Promise<void> {
  const health = async () => (await fetch(`${site.service.url}/api/health`)).text();
  note(HEALTH_CHECK, await medianTime(HEALTH_CHECKS, health));
  const player = await site.service.player();
  for (const [setting, level] of seatingsOf(size)) await timeGame(player, setting, level, note);
  await timeReads(site, note);
  await timeChanges(site, note);
}

async function timeGame(player: TestPlayer, setting: Setting, level: BotLevel | null, note: Note) {
  const { game, options } = setting;
  const others = range(setting.seats - 1).map(() => (level ? { kind: "bot", level } : ME));
  const engine = await loadEngine(game);
  const random = seededRandom(1);
  const times: number[] = [];
  let match = await player.createMatch({ game, options, seats: [ME, ...others] });
  while (match.status.phase === "playing" && (level === "perfect" || times.length < MOVES)) {
    if (!isMyMove(match)) match = await player.match(match.id);
    const move = engine.botMove("easy", match.view, match.seat, random);
    const { result, ms } = await timedHere(() => play(player, match, move));
    match = result;
    times.push(ms);
  }
  const feature = level ? botFeatureOf(setting, level) : "Any game: a move";
  note(feature, Math.max(...times), describe(setting));
  if (level === "perfect") {
    note("Any game: verifying a record", await medianTime(1, () => player.record(match.id)));
  } else if (level && match.status.phase === "playing") await resign(player, match);
}

async function timeReads({ regular, league, challenge, party }: Site, note: Note) {
  const reads = {
    "Site: boards": [
      () => regular.leaderboard("yahtzee", "all-time"),
      () => regular.leaderboard("overall", "week"),
      () => regular.placing("mastermind", "today", regular.id),
      () => regular.podiums(),
      () => regular.podiumPlacings(regular.id),
    ],
    "Daily: today's, and past ones": [
      () => regular.today(),
      () => regular.myDailies(),
      () => regular.dailyStats(),
    ],
    "Site: a league": [
      () => regular.league(league.id),
      () => regular.leagueDeals(league.id),
      () => regular.myLeagues(),
    ],
    "Site: a challenge": [() => regular.challenge(challenge.id), () => regular.myChallenges()],
    "Site: a party": [() => regular.party(party.id), () => regular.myParties()],
    "Player: bests, history and open games": [
      () => regular.profile(),
      () => regular.stats(),
      () => regular.myMatches(),
      () => regular.openMatches(),
    ],
    "Player: export": [() => regular.exportData()],
  };
  for (const [feature, requests] of Object.entries(reads)) {
    for (const send of requests) note(feature, await medianTime(READS, send), String(send));
  }
}

/** Each of these can be done only once. */
async function timeChanges({ service, regular, league, challenge, party }: Site, note: Note) {
  const stranger = await service.player();
  const changes = {
    "Daily: dealing or starting one": GAME_IDS.map((game) => () => regular.startDaily(game)),
    "Site: a league": [
      () => stranger.joinLeague(league.id),
      () => regular.playLeagueDeal(league.id),
    ],
    "Site: a challenge": [() => regular.attempt(challenge.id)],
    "Site: starting a party's game": [() => regular.startPartyGame(party.id, { game: "yahtzee" })],
    "Site: finding an opponent": [regular, stranger].flatMap((player) => [
      () => player.quickMatch("connect-four"),
      () => player.offer("mastermind"),
    ]),
    "Player: making, recovering or renaming": [
      () => service.player(),
      () => regular.rename("Grace"),
      async () => stranger.recover(await stranger.newRecoveryCode()),
    ],
    "Player: deleting": [() => regular.deleteMe()],
  };
  for (const [feature, requests] of Object.entries(changes)) {
    for (const send of requests) note(feature, await medianTime(1, send), String(send));
  }
}

import { WebSocket } from "ws";
import { MAX_PARTY_PLAYERS, openDoorbell, type Party, type PartyGame } from "#api";
import { POLL_MS as MATCH_POLL_MS } from "#referee/remote.ts";
import { range } from "#rules";
import { pollPause } from "#web/play/party/pace.ts";
import { anyMove, isMyMove, play } from "./players.ts";
import { seededRandom } from "./playout.ts";
import type { Service } from "./service.ts";

const TICK_MS = 500;
const JOIN_EVERY_MS = 3000;
const BETWEEN_GAMES_MS = 60_000;

/** From 6 seconds for the first to join, to 14 for the last. */
const timeToMove = (number: number) => 6000 + (8000 * number) / (MAX_PARTY_PLAYERS - 1);

/**
 * A full party and its host's big screen, each asking the server what its page would, on the
 * service's clock. Everyone makes random moves, at a pace of their own. Without `polls`, the pages'
 * timers don't run, and without `sockets` they are all that a page has.
 */
export async function openEvening(service: Service, { polls = false, sockets = true } = {}) {
  const random = seededRandom(40);
  const host = await service.player("Host");
  const { id, code } = await host.createParty({ playing: false });
  const counts = { moves: 0, notifications: 0, partyReads: 0 };
  /** By match: what its sockets have announced. */
  const versions = new Map<string, number>();

  /** Resolves once the server has answered on the socket. */
  function listen(matchId: string, onRing?: (version: number) => void) {
    if (!sockets) return undefined;
    return new Promise((resolve) => {
      const doorbell = openDoorbell({
        baseUrl: service.url,
        matchId,
        openSocket: (url) => new WebSocket(url),
        onRing(version) {
          onRing?.(version);
          resolve(doorbell);
        },
      });
    });
  }

  async function deviceOf(client, party: Party, number = 0) {
    const device = { client, number, party, match: undefined, heard: 0, lookedAt: service.now() };
    device.doorbell = await listen(id, (version) => {
      // A socket that renews its watch is told the same version again.
      if (device.heard > 0 && version > device.heard) counts.notifications++;
      device.heard = version;
    });
    return device;
  }

  async function look(device) {
    counts.partyReads++;
    device.party = await device.client.party(id);
    device.lookedAt = service.now();
  }

  /** Waits for the latest notification to reach everyone, and lets each answer it. */
  async function answerRings() {
    if (!sockets) return;
    const version = Math.max(...devices.map(({ party }) => party.version));
    while (devices.some(({ heard }) => heard < version)) await new Promise(setImmediate);
    await Promise.all(devices.filter(({ party }) => party.version < version).map(look));
  }

  /** Every other player goes on from their result to the party's page. */
  function interestOf({ client, match, number }) {
    if (client === host) return "screen";
    return match && (isPlaying(match) || number % 2 === 0) ? "playing" : "waiting";
  }

  /** A phone's own match, or the first table in play for the big screen. */
  function matchToShow({ client, party: { matchId, round } }) {
    if (client !== host) return matchId;
    return round?.tables[round.contenders.find(({ isDone }) => !isDone)?.table]?.matchId;
  }

  async function show(device, answer) {
    const [before, match] = [device.match, await answer];
    Object.assign(device, { match, matchReadAt: service.now() });
    versions.set(match.id, Math.max(match.version, versions.get(match.id) ?? 0));
    if (match.id !== before?.id || match.status.step !== before.status.step)
      device.movesAt = service.now() + timeToMove(device.number);
    if (!isPlaying(match) && device.client !== host) await look(device);
  }

  async function followMatch(device) {
    const { client, match, matchReadAt } = device;
    const wanted = matchToShow(device);
    if (wanted && wanted !== match?.id) {
      await show(device, client.match(wanted));
      device.tableBell?.close();
      device.tableBell = device.match.seats.length > 1 ? await listen(wanted) : undefined;
    } else if (match && isPlaying(match) && match.seats.length > 1) {
      const isRung = sockets && versions.get(match.id) > match.version;
      const isDue = service.now() - matchReadAt >= MATCH_POLL_MS[sockets ? "slow" : "quick"];
      if (isRung || (polls && isDue)) await show(device, client.match(match.id));
    }
  }

  async function act(device) {
    const pause = pollPause(device.party, interestOf(device), sockets);
    if (polls && service.now() - device.lookedAt >= pause) await look(device);
    await followMatch(device);
    const { client, match, movesAt } = device;
    if (!match || !isMyMove(match) || service.now() < movesAt) return;
    counts.moves++;
    device.movesAt = service.now() + timeToMove(device.number);
    await show(device, play(client, match, anyMove(match, random)));
  }

  async function tick() {
    service.passTime(TICK_MS);
    await answerRings();
    await Promise.all(devices.map(act));
  }

  async function wait(ms: number) {
    if (polls) for (let waited = 0; waited < ms; waited += TICK_MS) await tick();
  }

  const devices = [await deviceOf(host, await host.party(id))];
  for (const number of range(MAX_PARTY_PLAYERS)) {
    const player = await service.player(`Player ${number + 1}`);
    devices.push(await deviceOf(player, await player.joinParty(code), number));
    await wait(JOIN_EVERY_MS);
  }
  const [screen, ...phones] = devices;

  return {
    host,
    code,
    counts,
    phones,
    /** Gives the party as the big screen shows it at the end. */
    async playRound(game: PartyGame): Promise<Party> {
      screen.party = await host.startPartyGame(id, game);
      const isOn = ({ party: { games } }) => games.length < screen.party.round.number;
      while (devices.some(isOn) || phones.some(({ match }) => isPlaying(match))) await tick();
      await wait(BETWEEN_GAMES_MS);
      return screen.party;
    },
    close() {
      for (const { doorbell, tableBell } of devices)
        for (const bell of [doorbell, tableBell]) bell?.close();
    },
  };
}

const isPlaying = ({ status }) => status.phase === "playing";

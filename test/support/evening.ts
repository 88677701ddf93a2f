import { WebSocket } from "ws";
import { MAX_PARTY_PLAYERS, openDoorbell, type Party, type PartyGame } from "#api";
import { range } from "#rules";
import { pollPause } from "#web/play/party/pace.ts";
import { anyMove, isMyMove, play } from "./players.ts";
import { seededRandom } from "./playout.ts";
import type { Service } from "./service.ts";

const MOVE_EVERY_MS = 10_000;
const TICK_MS = 1000;

/**
 * A full party and its big screen, each asking the server what its page would. Everyone makes a
 * random move every ten seconds. With `polls`, the pages' timers run too.
 */
export async function openEvening(service: Service, { polls = false } = {}) {
  const random = seededRandom(40);
  const host = await service.player("Host");
  const { id, code } = await host.createParty({ playing: false });
  const counts = { moves: 0, notifications: 0, partyReads: 0 };

  async function deviceOf(client, party: Party) {
    const device = { client, party, match: undefined, heard: 0, lookedAt: service.now() };
    await new Promise((resolve) => {
      device.doorbell = openDoorbell({
        baseUrl: service.url,
        matchId: id,
        openSocket: (url) => new WebSocket(url),
        onRing(version) {
          if (device.heard > 0) counts.notifications++;
          resolve((device.heard = version));
        },
      });
    });
    return device;
  }

  async function look(device) {
    counts.partyReads++;
    device.party = await device.client.party(id);
    device.lookedAt = service.now();
  }

  /** Waits for the latest notification to reach everyone, and lets each answer it. */
  async function answerRings(version: number) {
    while (devices.some(({ heard }) => heard < version)) await new Promise(setImmediate);
    await Promise.all(devices.filter(({ party }) => party.version < version).map(look));
  }

  async function tick() {
    service.passTime(TICK_MS);
    const interestOf = ({ client, match }) =>
      client === host ? "screen" : match?.status.phase === "playing" ? "playing" : "waiting";
    const isDue = (device) =>
      service.now() - device.lookedAt >= pollPause(device.party, interestOf(device), true);
    if (polls) await Promise.all(devices.filter(isDue).map(look));
  }

  async function takeTurn(phone) {
    if (phone.match.status.phase === "over") return;
    if (!isMyMove(phone.match)) phone.match = await phone.client.match(phone.match.id);
    if (isMyMove(phone.match)) {
      counts.moves++;
      phone.match = await play(phone.client, phone.match, anyMove(phone.match, random));
    }
    if (phone.match.status.phase === "over") await look(phone);
  }

  const devices = [await deviceOf(host, await host.party(id))];
  for (const number of range(MAX_PARTY_PLAYERS)) {
    const player = await service.player(`Player ${number + 1}`);
    const party = await player.joinParty(code);
    devices.push(await deviceOf(player, party));
    if (polls) await answerRings(party.version);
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
      await answerRings(screen.party.version);
      for (const phone of phones) phone.match = await phone.client.match(phone.party.matchId);
      while (phones.some(({ match }) => match.status.phase !== "over")) {
        for (let waited = 0; waited < MOVE_EVERY_MS; waited += TICK_MS) await tick();
        await Promise.all(phones.map(takeTurn));
      }
      await answerRings(Math.max(...devices.map(({ party }) => party.version)));
      return screen.party;
    },
    close: () => devices.forEach(({ doorbell }) => doorbell.close()),
  };
}

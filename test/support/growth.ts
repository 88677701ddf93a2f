// A site or a player of any size, and what a request then costs.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { randomId } from "#functions/base/ids.ts";
import { addDays, dayOf } from "#functions/base/time.ts";
import { forEach } from "#functions/backup/lists.ts";
import { dayBoard } from "#functions/boards/boards.ts";
import { changeStanding } from "#functions/boards/standings.ts";
import { CHALLENGE_POINTERS, challengeAt, getChallenge } from "#functions/challenges/challenge.ts";
import { isOver, matchAt } from "#functions/matches/match.ts";
import { addPointers, moveToHistory } from "#functions/matches/pointers.ts";
import { encodeItem, type Item } from "#functions/store/codec.ts";
import type { Store } from "#functions/store/store.ts";
import { GAME_IDS, range } from "#rules";
import { itemsRead, putAll } from "./crowd.ts";
import { ME, OPEN, resign, startSolo, type TestPlayer } from "./players.ts";
import type { Service } from "./service.ts";

const LISTED_CHALLENGES = 10;

/** Gives `write` a store that only gathers new items, and then stores them in batches. */
export async function inBulk(
  service: Service,
  times: number,
  write: (store: Store) => Promise<void>,
) {
  const items: Item[] = [];
  const gathering = {
    ...service.store,
    put: async (address, data) => void items.push(encodeItem(address, { data, stamp: "bulk" })),
    remove: async () => true,
  };
  await Promise.all(range(times).map(() => write(gathering)));
  await putAll(service, items);
}

/** Stores a match again under new ids, among its host's matches. */
async function copyMatch(service: Service, id: string, copies: number) {
  const original = (await service.stored(id))!;
  const point = isOver(original) ? moveToHistory : addPointers;
  await inBulk(service, copies, async (store) => {
    const match = { ...original, id: randomId() };
    await store.put(matchAt(match.id), match);
    await point(store, match, match.hostId);
  });
}

async function sendChallenges(service: Service, player: TestPlayer, count: number) {
  const send = () => player.createChallenge({ game: "mastermind" });
  const original = await getChallenge(service.store, (await send()).id);
  const pointer = (await service.store.get(CHALLENGE_POINTERS.at(player.id, original.id)))!.data;
  await inBulk(service, count - LISTED_CHALLENGES - 1, async (store) => {
    const id = randomId();
    await store.put(challengeAt(id), { ...original, id });
    await store.put(CHALLENGE_POINTERS.at(player.id, id), { ...pointer, id });
  });
  service.passTime(1);
  for (let sent = 0; sent < LISTED_CHALLENGES; sent++) await send();
}

/** Games at an hour a move. Gives one of them, and its players. */
export async function openGames(service: Service, count: number, host?: TestPlayer) {
  const [ada, bob] = [host ?? (await service.player()), await service.player()];
  const settings = { game: "yahtzee", seats: [ME, OPEN], secondsPerStep: 3600 } as const;
  const { id } = await ada.createMatch(settings);
  await bob.join(id);
  const match = await ada.match(id);
  await copyMatch(service, id, count - 1);
  return { ada, bob, match };
}

/**
 * A player in a league, with `size` each of open games, finished games and challenges, and a score
 * in every daily of the last `size / 15` days.
 */
export async function veteran(service: Service, size: number) {
  const player = await service.player("Ada Lovelace");
  const league = await player.createLeague("Engines");
  const seats = [{ kind: "me", name: "Lovelace" }];
  const finished = await resign(player, await startSolo(player, "mastermind", { seats }));
  await copyMatch(service, finished.id, size - 1);
  service.passTime(1);
  const { bob, match: open } = await openGames(service, size, player);
  await sendChallenges(service, player, size);

  const [playerId, at] = [player.id, service.now()];
  const boards = range(Math.ceil(size / 15)).flatMap((ago) =>
    GAME_IDS.map((game) => dayBoard(game, addDays(dayOf(at), -ago))),
  );
  const standing = { playerId, hidden: false, score: 10, matchId: finished.id, at };
  await forEach(boards, (board) =>
    changeStanding(service.store, playerId, board, () => ({ ...standing, board })),
  );
  return { player, bob, league, finished, open };
}

export async function workOf(service: Service, action: () => Promise<unknown>) {
  const calls = await service.record(action);
  return { calls: calls.length, items: itemsRead(calls) };
}

/** What every store in this process is asked during `action`, which may itself open the store. */
export async function storeActionsDuring(action: () => Promise<unknown>) {
  const actions: string[] = [];
  const note = ({ request }) => {
    const target = request.headers["x-amz-target"];
    if (target) actions.push(target.split(".")[1]);
  };
  subscribe("http.server.request.start", note);
  await action().finally(() => unsubscribe("http.server.request.start", note));
  return actions;
}

// A player's pointers to their matches. One is written before its seat is, so a pointer may lead
// nowhere, and every reader checks it against the match.
import { problem } from "../base/problem.ts";
import { allDone } from "../base/tasks.ts";
import { DAY, HOUR, isoTime } from "../base/time.ts";
import { playerItems } from "../players/player.ts";
import {
  collect,
  type Address,
  type KeyRange,
  type Row,
  type Store,
  type TableAttributes,
} from "../store/store.ts";
import {
  expiryOf,
  invitedTo,
  isOver,
  isSeated,
  isSeatedOrInvited,
  isWaiting,
  matchAt,
  type StoredMatch,
} from "./match.ts";
import { pairsStrangers } from "./policy.ts";

export interface Pointer {
  readonly matchId: string;
  readonly createdAt: number;
}

export interface MatchesPage {
  readonly matches: readonly StoredMatch[];
  readonly cursor: string | null;
}

const OPEN_PAGE_SIZE = 100;
const OLDEST_READ = 500;
const CURSOR = /^\d{17}[\w-]{20}$/;

export const OPEN_POINTERS = playerItems<Pointer>("open#");
export const HISTORY_POINTERS = playerItems<Pointer>("history#");

function pointerAt({ pk, prefix }: KeyRange<Pointer>, match: StoredMatch): Address<Pointer> {
  const time = isoTime(match.createdAt).replace(/\D/g, "");
  return { pk, sk: prefix + time + match.id, attributes: () => ({ expiresAt: expiryOf(match) }) };
}

const pointerTo = ({ id, createdAt }: StoredMatch): Pointer => ({ matchId: id, createdAt });

export async function addPointers(
  store: Store,
  match: StoredMatch,
  playerId: string,
): Promise<void> {
  const lists = [OPEN_POINTERS.of(playerId), HISTORY_POINTERS.of(playerId)];
  await allDone(lists.map((keys) => store.put(pointerAt(keys, match), pointerTo(match))));
}

/** An offer is among a player's open matches. It has no place in their history unless they accept. */
export async function addOfferPointers(store: Store, match: StoredMatch): Promise<void> {
  const attributes = (): TableAttributes => ({ expiresAt: match.deadline + DAY });
  await allDone(
    invitedTo(match).map((id) =>
      store.put({ ...pointerAt(OPEN_POINTERS.of(id), match), attributes }, pointerTo(match)),
    ),
  );
}

/** The pointer now expires with its match. A search or an offer that found nobody is not kept. */
export async function moveToHistory(
  store: Store,
  match: StoredMatch,
  playerId: string,
): Promise<void> {
  const address = pointerAt(HISTORY_POINTERS.of(playerId), match);
  const wasOnlyASearch = pairsStrangers(match) && match.startedAt === null;
  await allDone([
    wasOnlyASearch ? store.remove(address) : store.put(address, pointerTo(match)),
    store.remove(pointerAt(OPEN_POINTERS.of(playerId), match)),
  ]);
}

/** Newest first. */
export async function historyPage(
  store: Store,
  playerId: string,
  cursor: string | undefined,
  size: number,
): Promise<MatchesPage> {
  const page = await pageOf(store, HISTORY_POINTERS.of(playerId), cursor, size);
  return { matches: await seatedIn(store, page.rows, playerId), cursor: page.cursor };
}

/** Newest first. Pointers that can never lead to an open match again are removed. */
export async function pruneAndListOpen(
  store: Store,
  playerId: string,
  now: number,
  cursor?: string,
): Promise<MatchesPage> {
  const page = await pageOf(store, OPEN_POINTERS.of(playerId), cursor, OPEN_PAGE_SIZE);
  // A match never goes back to waiting or to being played, so an old copy removes no good pointer.
  const matches = await store.getMany(
    page.rows.map(({ data }) => matchAt(data.matchId)),
    { mayLag: true },
  );

  const open: StoredMatch[] = [];
  const removals = page.rows.map((row, index) => {
    const match = matches[index];
    const isOpen = match && !isOver(match) && row.data.createdAt === match.createdAt;
    if (isOpen && isSeatedOrInvited(match, playerId)) return open.push(match);
    const mayYetBeSeated = match ? isWaiting(match) : row.data.createdAt + HOUR > now;
    return mayYetBeSeated || store.remove(row);
  });
  await allDone(removals);
  return { matches: open, cursor: page.cursor };
}

/** Oldest first, so that making many newer matches can't hide them. */
export async function oldestOpen(store: Store, playerId: string): Promise<StoredMatch[]> {
  const rows = await collect(
    store.list(OPEN_POINTERS.of(playerId), { pageSize: OLDEST_READ }),
    OLDEST_READ,
  );
  return (await seatedIn(store, rows, playerId)).filter((match) => !isOver(match));
}

async function pageOf(
  store: Store,
  keys: KeyRange<Pointer>,
  cursor: string | undefined,
  size: number,
): Promise<{ rows: Row<Pointer>[]; cursor: string | null }> {
  if (cursor && !CURSOR.test(cursor)) throw problem("bad-cursor");
  const after = cursor ? keys.prefix + cursor : undefined;
  const found = await collect(
    store.list(keys, { backwards: true, after, pageSize: size + 1 }),
    size + 1,
  );
  const rows = found.slice(0, size);
  return {
    rows,
    cursor: (found.length > size && rows.at(-1)?.sk.slice(keys.prefix.length)) || null,
  };
}

/** The matches of these pointers in which the player has a seat. */
async function seatedIn(store: Store, rows: Row<Pointer>[], id: string): Promise<StoredMatch[]> {
  const matches = await store.getMany(rows.map(({ data }) => matchAt(data.matchId)));
  return rows.flatMap(({ data }, index) => {
    const match = matches[index];
    // A request that failed and was sent again leaves a second pointer, with another time.
    return match?.createdAt === data.createdAt && isSeated(match, id) ? [match] : [];
  });
}

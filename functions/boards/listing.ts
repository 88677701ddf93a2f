import { changePlayer, type Player } from "../players/player.ts";
import { collect, type Store } from "../store/store.ts";
import { currentBoards } from "./boards.ts";
import { setStandingsVisibility, STANDINGS, visibilityOf } from "./standings.ts";

export async function chooseListing(
  store: Store,
  id: string,
  unlisted: boolean,
  now: number,
): Promise<void> {
  const player = await changePlayer(store, id, (own) => ({
    ...own,
    unlisted,
    isListingUndecided: undefined,
  }));
  await setStandingsVisibility(store, id, visibilityOf(player), currentBoards(now));
}

/** A name that was given to a room of friends stays off the boards, until its player chooses. */
export async function unlistIfNew(store: Store, { id, unlisted }: Player): Promise<void> {
  if (unlisted !== undefined) return;
  const standings = await collect(store.list(STANDINGS.of(id), { pageSize: 1 }), 1);
  if (standings.length > 0) return;
  await changePlayer(store, id, (own) =>
    own.unlisted === undefined ? { ...own, unlisted: true, isListingUndecided: true } : own,
  );
}

import type { DataExport } from "#api";
import { collect, type Store } from "../store/store.ts";
import { update } from "../store/update.ts";
import { DEALS_POINTERS, dealsAt, type StoredDeals } from "./deals.ts";

export async function weeksWonBy(store: Store, playerId: string): Promise<DataExport["weeksWon"]> {
  const pointers = await collect(store.list(DEALS_POINTERS.of(playerId)));
  const deals = await store.getMany(pointers.map(({ data }) => dealsAt(data.leagueId)));
  return pointers.flatMap(({ data: { leagueId } }, index) =>
    (deals[index]?.pastWeeks ?? [])
      .filter(({ winners }) => winners.includes(playerId))
      .map(({ monday, points }) => ({ leagueId, monday, points })),
  );
}

export async function eraseFromDeals(
  store: Store,
  leagueId: string,
  playerId: string,
): Promise<void> {
  await update(store, dealsAt(leagueId), (read) => read && withoutWinner(read, playerId));
}

function withoutWinner(deals: StoredDeals, playerId: string): StoredDeals {
  const pastWeeks = deals.pastWeeks.map((week) => ({
    ...week,
    winners: week.winners.filter((winner) => winner !== playerId),
  }));
  return { ...deals, pastWeeks };
}

import type { DataExport } from "#api";
import { collect, type Store } from "../store/store.ts";
import { update } from "../store/update.ts";
import { dealsAt, dealsLinksOf, type StoredDeals } from "./deals.ts";

export async function weeksWonBy(store: Store, playerId: string): Promise<DataExport["weeksWon"]> {
  const links = await collect(store.list(dealsLinksOf(playerId)));
  const deals = await store.getMany(links.map(({ data }) => dealsAt(data.leagueId)));
  return links.flatMap(({ data: { leagueId } }, index) =>
    (deals[index]?.pastWeeks ?? [])
      .filter(({ winners }) => winners.includes(playerId))
      .map(({ monday, points }) => ({ leagueId, monday, points })),
  );
}

export async function eraseFromPastWeeks(store: Store, playerId: string): Promise<void> {
  for await (const link of store.list(dealsLinksOf(playerId))) {
    await update(
      store,
      dealsAt(link.data.leagueId),
      (read) => read && withoutWinner(read, playerId),
    );
    await store.remove(link);
  }
}

function withoutWinner(deals: StoredDeals, playerId: string): StoredDeals {
  const pastWeeks = deals.pastWeeks.map((week) => ({
    ...week,
    winners: week.winners.filter((winner) => winner !== playerId),
  }));
  return { ...deals, pastWeeks };
}

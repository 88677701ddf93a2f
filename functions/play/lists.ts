import type { MatchPage, MatchSummary } from "#api";
import { hasLeft, waitsOnMe } from "#api/matches/turns.ts";
import type { StoredMatch } from "../matches/match.ts";
import { historyPage, pruneAndListOpen } from "../matches/pointers.ts";
import type { Services } from "../platform/services.ts";
import type { Player } from "../players/player.ts";
import { asItStands } from "./access.ts";
import { namesIn } from "./names.ts";
import { presentSummary } from "./present.ts";

const HISTORY_PAGE_SIZE = 20;

export async function listHistory(
  services: Services,
  player: Player,
  cursor: string | undefined,
): Promise<MatchPage> {
  const page = await historyPage(services.store, player.id, cursor, HISTORY_PAGE_SIZE);
  return { matches: await summaries(services, page.matches, player), cursor: page.cursor };
}

/** On each page, those that wait for this player come first. */
export async function listOpen(
  services: Services,
  player: Player,
  cursor: string | undefined,
): Promise<MatchPage> {
  const page = await pruneAndListOpen(services.store, player.id, services.now(), cursor);
  const open = (await summaries(services, page.matches, player)).filter(
    (match) => match.status.phase !== "over" && !hasLeft(match),
  );
  return {
    matches: open.toSorted((a, b) => Number(waitsOnMe(b)) - Number(waitsOnMe(a))),
    cursor: page.cursor,
  };
}

async function summaries(
  services: Services,
  listed: readonly StoredMatch[],
  player: Player,
): Promise<MatchSummary[]> {
  const matches = await Promise.all(listed.map((match) => asItStands(services, match)));
  const namesFor = await namesIn(services.store, matches, player);
  return matches.map((match) => presentSummary(match, namesFor(match), player));
}

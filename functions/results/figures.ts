// The owner's figures: counters for each UTC day, which say nothing of who played. A failure may
// leave one short, and never fails a request.
import { sum } from "#rules/lists.ts";
import { GAME_IDS } from "#rules/titles.ts";
import { randomId } from "../base/ids.ts";
import { DAY, dayOf, startOf, type Day } from "../base/time.ts";
import { isMultiDevice, type StoredMatch } from "../matches/match.ts";
import { policyOf } from "../matches/policy.ts";
import { metricFields } from "../platform/metrics.ts";
import type { Services } from "../platform/services.ts";
import { playerItem } from "../players/player.ts";
import { shardOf } from "../store/shards.ts";
import { collect, type Store } from "../store/store.ts";
import { update } from "../store/update.ts";

/** Each game is counted under its id. */
export const GAME_FIGURES = [...GAME_IDS];

/** `players` finished a game. `dailies` and `together` are among the games of each kind. */
export const FIGURES = ["players", "newPlayers", ...GAME_FIGURES, "dailies", "together"] as const;

export type Figures = Record<(typeof FIGURES)[number], number>;

export const FIGURES_KEPT_DAYS = 400;

/** The last day on which a player was counted. */
const lastDayAt = playerItem<Day>("counted", (day) => ({ expiresAt: startOf(day) + DAY }));

export function countNewPlayer(services: Services): Promise<void> {
  return add(services, () => ({ newPlayers: 1 }));
}

export async function countGame(
  services: Services,
  match: StoredMatch,
  playerIds: readonly string[],
): Promise<void> {
  if (match.startedAt === null) return;
  await add(services, async (day) => {
    const seen = await Promise.all(
      playerIds.map((id) => update(services.store, lastDayAt(id), () => day)),
    );
    return {
      players: seen.filter(({ before }) => before !== day).length,
      [match.play.game]: 1,
      dailies: policyOf(match).scoring === "daily" ? 1 : 0,
      together: isMultiDevice(match) ? 1 : 0,
    };
  });
}

export async function figuresOn(store: Store, day: Day): Promise<Figures> {
  const shards = await collect(store.counters(`figures#${day}`));
  const total = (name: string): number => sum(shards.map((each) => each[name] ?? 0));
  return Object.fromEntries(FIGURES.map((name) => [name, total(name)])) as Figures;
}

async function add(
  services: Services,
  count: (day: Day) => Partial<Figures> | Promise<Partial<Figures>>,
): Promise<void> {
  const { store, now, log } = services;
  const day = dayOf(now());
  try {
    const counted = Object.entries(await count(day));
    const amounts = Object.fromEntries(counted.filter(([, amount]) => amount > 0));
    log.info("Counted", metricFields(services, amounts));
    const key = { pk: `figures#${day}`, sk: shardOf(randomId()) };
    await store.add(key, amounts, startOf(day) + FIGURES_KEPT_DAYS * DAY);
  } catch (error) {
    log.error("The day's figures are short", error);
  }
}

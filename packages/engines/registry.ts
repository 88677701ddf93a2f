import type { GameId } from "#rules";
import type { Engine } from "./engine.ts";

const MODULES: Readonly<Record<GameId, () => Promise<{ load(): Promise<Engine> }>>> = {
  adagrams: () => import("./adagrams/index.ts"),
  yahtzee: () => import("./yahtzee/index.ts"),
  mastermind: () => import("./mastermind/index.ts"),
  "connect-four": () => import("./connect-four/index.ts"),
};

const loaded = new Map<GameId, Engine>();

async function loadBare(game: GameId): Promise<Engine> {
  const engine = loaded.get(game) ?? (await (await MODULES[game]()).load());
  loaded.set(game, engine);
  return engine;
}

/** An engine with all its tables, which are loaded on first use and kept. */
export async function loadEngine(game: GameId): Promise<Engine> {
  const engine = await loadBare(game);
  await engine.prepare?.();
  return engine;
}

/**
 * An engine with only the tables that the game of this view needs. Without a view it is fit for
 * dailies, ratings and dealing puzzles.
 */
export async function loadEngineFor(game: GameId, view?: object): Promise<Engine> {
  if (!view) return loadEngineToDeal(game, {});
  const engine = await loadBare(game);
  await engine.prepare?.(view);
  return engine;
}

/** An engine that can deal puzzles with these options. */
export async function loadEngineToDeal(game: GameId, options: object): Promise<Engine> {
  const engine = await loadBare(game);
  await engine.prepareToDeal?.(options);
  return engine;
}

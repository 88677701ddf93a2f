import type { GameId } from "#rules";
import { fileOf } from "./files.ts";
import type { GameCard } from "./game-ui.ts";

const CARDS = import.meta.glob<GameCard>("./*/card.ts", { eager: true, import: "default" });
const ART = import.meta.glob<string>("./*/art.svg", { eager: true, import: "default" });

export function cardOf(game: GameId): GameCard {
  return fileOf(CARDS, game, "card.ts");
}

export function artOf(game: GameId): string | undefined {
  return ART[`./${game}/art.svg`];
}

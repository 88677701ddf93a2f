import type { Component } from "svelte";
import type { GameId } from "#rules";
import { fileOf } from "./files.ts";

/** What pages say of a game's tool: the default export of `games/GAME/tool/about.ts`. */
export interface ToolCard {
  readonly title: () => string;
  readonly lead: () => string;
}

const CARDS = import.meta.glob<ToolCard>("./*/tool/about.ts", { eager: true, import: "default" });
const TOOLS = import.meta.glob<Component>("./*/tool/Tool.svelte", { import: "default" });

export function toolCardOf(game: GameId): ToolCard {
  return fileOf(CARDS, game, "tool/about.ts");
}

export async function loadTool(game: GameId): Promise<Component> {
  return fileOf(TOOLS, game, "tool/Tool.svelte")();
}

import { fileOf } from "./files.ts";
import type { GameUi } from "./game-ui.ts";

const UIS = import.meta.glob<GameUi>("./*/index.ts", { import: "default" });

export async function loadGameUi(game: string): Promise<GameUi> {
  return fileOf(UIS, game, "index.ts")();
}

import type { CoachUi } from "#web/coach/coach-ui.ts";
import { fileOf } from "./files.ts";

const UIS = import.meta.glob<CoachUi>("./*/coach.ts", { import: "default" });

export async function loadCoachUi(game: string): Promise<CoachUi> {
  return fileOf(UIS, game, "coach.ts")();
}

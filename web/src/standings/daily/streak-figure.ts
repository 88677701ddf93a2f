import type { Streak } from "#api";
import { plural } from "#rules/text.ts";
import type { Figure } from "#web/ui/figure.ts";

export function streakFigure(label: string, streak: Streak | undefined): Figure {
  return {
    label,
    icon: "flame",
    value: streak && plural(streak.current, "day"),
    note: streak && streakNote(streak),
  };
}

function streakNote({ current, keptToday }: Streak): string {
  if (keptToday) return "Kept for today";
  return current > 0 ? "Finish one to keep it" : "Finish one to start it";
}

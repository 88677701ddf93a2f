import type { Streak } from "#api";
import * as t from "#text/standings";
import type { Figure } from "#web/ui/figure.ts";

export function streakFigure(label: string, streak: Streak | undefined): Figure {
  return {
    label,
    icon: "flame",
    value: streak && t.days({ count: streak.current }),
    note: streak && streakNote(streak),
  };
}

function streakNote({ current, keptToday }: Streak): string {
  if (keptToday) return t.streakKept();
  return current > 0 ? t.keepStreak() : t.startStreak();
}

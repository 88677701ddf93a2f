import { untrack } from "svelte";
import type { Match } from "#api";
import { departuresSince } from "#messages/match.ts";
import { hasRemoteSeat } from "#referee/seats.ts";
import type { Departures } from "#rules";
import type { GameUi, Position } from "#web/games/game-ui.ts";
import { playSound } from "#web/platform/browser/sounds.svelte.ts";
import { announce } from "#web/ui/announcer.svelte.ts";
import { ownSeat } from "../seating.ts";
import { turnText } from "../wording.ts";

interface Scene {
  readonly ui: GameUi;
  readonly match: Match;
  readonly position: Position;
}

/** Tells a screen reader of each position once, and chimes when the move comes from afar. */
export function commentOn(scene: () => Scene): void {
  let before: Position | undefined;

  $effect(() => {
    const { ui, match, position } = scene();
    untrack(() => {
      const me = ownSeat(match);
      const turn = position.names.length > 1 ? turnText(position, me) : "";
      const isNewTurn = turn !== "" && (!before || turn !== turnText(before, me));
      const isMyMove = position.seat !== null && position.toMove.includes(position.seat);

      const news = before ? describeChange(ui, before.view, position) : "";
      announce(isNewTurn && (isMyMove || !before) ? `${news} ${turn}.`.trim() : news);
      if (isNewTurn && isMyMove && hasRemoteSeat(match)) playSound("turn");
      before = position;
    });
  });
}

/** The game's own account of a change, and who left with it. */
export function describeChange(ui: GameUi, before: object, after: Position): string {
  if (before === after.view) return "";
  const left = departuresSince(after.view as Departures, before as Departures, after.names);
  return [ui.narrate(before, after), ...left].join(" ").trim();
}

import { ownSeats } from "#referee/seats.ts";
import type { Departures } from "#rules";
import type { Scene, Screen } from "../games/game.ts";
import type { Terminal } from "../screen/terminal.ts";
import { namesOf, type Table } from "./table.ts";

/** One match, being played at one terminal. */
export interface PlayContext {
  readonly table: Table;
  readonly screen: Screen;
  readonly terminal: Terminal;
}

/** There is none until the match starts. */
export function sceneOf({ table, terminal }: PlayContext): Scene | undefined {
  const position = table.position();
  if (position.view === null) return undefined;
  const local = ownSeats(position);
  return {
    view: position.view as Departures,
    seat: position.seat,
    names: namesOf(position.seats),
    local,
    paint: terminal.paint,
    canShowSecrets: local.length < 2 || terminal.keyboard.canErase,
  };
}

import type { Seat } from "#rules";
import { defaultName } from "#rules/text.ts";
import * as t from "#text/game-pieces";
import type { Position } from "../game-ui.ts";

export function nameOf({ names }: Pick<Position, "names">, seat: Seat): string {
  return names[seat] ?? defaultName(seat);
}

/** "Ann: ", unless there is only one player. */
export function speaker(position: Pick<Position, "names">, seat: Seat): string {
  return position.names.length > 1 ? `${t.speaker({ name: nameOf(position, seat) })} ` : "";
}

/** Joins the sentences that there are. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

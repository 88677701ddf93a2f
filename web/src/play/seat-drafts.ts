import type { SeatRequest } from "#api";
import type { BotLevel, Seat } from "#rules";
import * as t from "#text/set-up";
import { standInName } from "./stand-in-names.ts";

/** Who takes a seat: someone at this device, someone with the link, or a bot of a level. */
export type Occupant = "me" | "open" | BotLevel;

export interface SeatDraft {
  occupant: Occupant;
  name: string;
}

/** The usual ways to play, each as whoever faces the host. */
export const WAYS = {
  solo: { label: t.solo, rival: null },
  bot: { label: t.aBot, rival: "easy" },
  here: { label: t.oneDevice, rival: "me" },
  online: { label: t.invite, rival: "open" },
} as const;

export type Way = keyof typeof WAYS;

export function isWay(text: string | null): text is Way {
  return text !== null && Object.hasOwn(WAYS, text);
}

export function seatsFor(way: Way, hostSeat: Seat = 0): SeatDraft[] {
  const { rival } = WAYS[way];
  const host: SeatDraft = { occupant: "me", name: "" };
  if (rival === null) return [host];
  const other: SeatDraft = { occupant: rival, name: "" };
  return hostSeat === 0 || rival === "me" ? [host, other] : [other, host];
}

export function wayOf(seats: readonly SeatDraft[]): Way {
  if (seats.length === 1) return "solo";
  if (seats.some(({ occupant }) => occupant === "open")) return "online";
  return peopleHere(seats) > 1 ? "here" : "bot";
}

/** Whether a seat can go, and leave the same way of playing with someone here to play it. */
export function canRemove(seats: readonly SeatDraft[], seat: Seat): boolean {
  const rest = seats.toSpliced(seat, 1);
  return peopleHere(rest) > 0 && wayOf(rest) === wayOf(seats);
}

export function isBot({ occupant }: SeatDraft): boolean {
  return occupant !== "me" && occupant !== "open";
}

export function peopleHere(seats: readonly SeatDraft[]): number {
  return seats.filter(({ occupant }) => occupant === "me").length;
}

/** Several people here name their seats. One alone goes by the player's own name. */
export function requestsFor(seats: readonly SeatDraft[]): SeatRequest[] {
  return seats.map(({ occupant, name }, seat) => {
    if (occupant === "open") return { kind: "open" };
    if (occupant !== "me") return { kind: "bot", level: occupant };
    if (peopleHere(seats) === 1) return { kind: "me" };
    return { kind: "me", name: name.trim() || standInName(seat) };
  });
}

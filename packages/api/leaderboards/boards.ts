import type { GameId } from "#rules/titles.ts";

/** The boards of the dailies. Every game has these, and so has `overall`. */
export const DAILY_PERIODS = ["today", "yesterday", "week", "last-week"] as const;

/** Every game has `all-time`. A game whose ranking declares an average has `average`. */
export const PERIODS = [...DAILY_PERIODS, "all-time", "average"] as const;

export const MAX_ENTRIES = 100;

export const PODIUM_PLACES = 3;

export type Period = (typeof PERIODS)[number];

export type BoardGame = GameId | "overall";

/** `established` leaves provisional players off a rated board. */
export type BoardPlayers = "all" | "established";

export interface BoardName {
  readonly game: BoardGame;
  readonly period: Period;
}

/** A rating is provisional until this many games. */
export const PROVISIONAL_GAMES = 5;

/** First of one, or second of two, tells a player nothing. */
export const FEWEST_RANKED = 3;

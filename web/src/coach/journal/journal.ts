// What this browser has learnt of its player's play. None of it is sent to the server.
import type { Puzzle, Review } from "#engines";
import type { GameId } from "#rules";
import { GAME_IDS } from "#rules/titles.ts";
import { readStored, writeStored } from "#web/platform/storage/storage.ts";
import { afterAttempt, withMistakes, type Mistake } from "./mistakes.ts";

export interface Entry {
  readonly matchId: string;
  readonly at: number;
  readonly skill: number | null;
  readonly luck: number | null;
  /** The kinds of mistake made in it that a person could have seen. */
  readonly oversights: readonly string[];
}

export interface Journal {
  /** Oldest first. */
  readonly games: readonly Entry[];
  readonly mistakes: readonly Mistake[];
  /** How many puzzles were solved at the first try. */
  readonly solved: number;
}

const EMPTY: Journal = { games: [], mistakes: [], solved: 0 };
const GAMES_KEPT = 200;

const keyOf = (game: GameId): string => `own:journal:${game}`;

function isJournal(value: unknown): value is Journal {
  const { games, mistakes, solved } = (value ?? {}) as Partial<Journal>;
  return Array.isArray(games) && Array.isArray(mistakes) && typeof solved === "number";
}

export function readJournal(game: GameId): Journal {
  return readStored(keyOf(game), isJournal) ?? EMPTY;
}

/** For the player's export. */
export function readJournals(): Record<string, Journal> {
  return Object.fromEntries(GAME_IDS.map((game) => [game, readJournal(game)]));
}

/** A match is noted once, however often it is reviewed. */
export function noteGame(
  game: GameId,
  played: Pick<Entry, "matchId" | "at"> & { readonly isAided: boolean },
  { review, puzzles }: { review: Review; puzzles: readonly Puzzle[] },
): void {
  const journal = readJournal(game);
  const { matchId, at, isAided } = played;
  if (journal.games.some((entry) => entry.matchId === matchId)) return;
  const oversights = [...new Set(review.decisions.flatMap(({ oversight }) => oversight ?? []))];
  const entry = {
    matchId,
    at,
    skill: isAided ? null : review.skill,
    luck: review.luck,
    oversights,
  };
  writeStored(keyOf(game), {
    ...journal,
    games: [...journal.games, entry].sort((a, b) => a.at - b.at).slice(-GAMES_KEPT),
    mistakes: withMistakes(journal.mistakes, puzzles, Date.now()),
  } satisfies Journal);
}

export function notePuzzle(game: GameId, puzzle: Puzzle, isSolved: boolean): void {
  const journal = readJournal(game);
  writeStored(keyOf(game), {
    ...journal,
    solved: journal.solved + Number(isSolved),
    mistakes: afterAttempt(journal.mistakes, puzzle, isSolved, Date.now()),
  } satisfies Journal);
}

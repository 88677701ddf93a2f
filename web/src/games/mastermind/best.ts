import type { Match } from "#api";
import { DEFAULT_OPTIONS } from "#rules/mastermind/defaults.ts";
import type { Options, View } from "#rules/mastermind/game.ts";
import { api } from "#web/platform/api.ts";
import { readStored, writeStored } from "#web/platform/storage/storage.ts";
import { session } from "#web/session/session.svelte.ts";
import type { Position } from "../game-ui.ts";

export interface Best {
  readonly guesses: number;
  /** The match that set it, where that is known. */
  readonly matchId: string | null;
}

function keyOf({ clues, length, colours, maxGuesses, rounds }: Options): string {
  return ["mastermind-best", clues, length, colours, maxGuesses, rounds].join(":");
}

/** The fewest guesses of a solo win: this browser's, unless the board's figure is as good. */
export async function bestWith(options: Options): Promise<Best | null> {
  const isOnBoard = keyOf(options) === keyOf(DEFAULT_OPTIONS) && session.player;
  const profile = isOnBoard ? await api.profile().catch(() => null) : null;
  const ranked = profile?.bests.find((it) => it.game === "mastermind" && it.period === "all-time");
  const guesses = readGuesses(options);
  if (ranked && ranked.score <= (guesses ?? Infinity))
    return { guesses: ranked.score, matchId: ranked.matchId };

  const isText = (value: unknown): value is string => typeof value === "string";
  return guesses === null ? null : { guesses, matchId: readStored(`${keyOf(options)}:by`, isText) };
}

/** Keeps a solo win that is the best yet. A shared deal may have been seen before, so it is left out. */
export function recordBest({ view, outcome }: Position<View>, { id, challengeId }: Match): void {
  const { options, setter, totals } = view;
  const [guesses = Infinity] = totals;
  const counts = setter === null && !challengeId && outcome?.winners.length === 1;
  if (!counts || guesses >= (readGuesses(options) ?? Infinity)) return;
  writeStored(keyOf(options), guesses);
  writeStored(`${keyOf(options)}:by`, id);
}

function readGuesses(options: Options): number | null {
  const { rounds, maxGuesses } = options;
  return readStored(
    keyOf(options),
    (value): value is number =>
      Number.isInteger(value) && Number(value) >= rounds && Number(value) <= rounds * maxGuesses,
  );
}

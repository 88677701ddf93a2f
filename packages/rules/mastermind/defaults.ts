// Apart from `game.ts`, so that a page can know these without loading the rules.
export const DEFAULT_OPTIONS = {
  clues: "letters",
  length: 4,
  colours: 6,
  maxGuesses: 10,
  rounds: 1,
} as const;

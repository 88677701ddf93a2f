import type { BotLevel, Random } from "#rules";
import type { Dictionary, Familiarity } from "#rules/adagrams/dictionary.ts";
import type { Move, View } from "#rules/adagrams/index.ts";
import { happens } from "../chance.ts";
import { isKnown, wordsIn, type FoundWord } from "./words.ts";

interface BotSettings {
  readonly vocabulary: Familiarity;
  /** The chance, in per cent, of spotting a word of up to `EASY_LENGTH` letters. */
  readonly spots: number;
  /** What each further letter multiplies that chance by. */
  readonly perLetter: number;
}

const EASY_LENGTH = 3;

const BOT_SETTINGS: Readonly<Record<BotLevel, BotSettings>> = {
  beginner: { vocabulary: "everyday", spots: 10, perLetter: 0.15 },
  easy: { vocabulary: "everyday", spots: 40, perLetter: 0.35 },
  medium: { vocabulary: "common", spots: 70, perLetter: 0.55 },
  hard: { vocabulary: "uncommon", spots: 95, perLetter: 0.88 },
  perfect: { vocabulary: "rare", spots: 100, perLetter: 1 },
};

/** A bot plays the best word that it knows and spots, and is then done. */
export function botMove(dictionary: Dictionary, level: BotLevel, view: View, random: Random): Move {
  if (view.words.length > 0) return { type: "done" };

  const settings = BOT_SETTINGS[level];
  const known = wordsIn(dictionary, view.hand).filter((word) => isKnown(word, settings.vocabulary));
  const found =
    known.find((word) => happens(chanceOfSpotting(word, settings), random)) ?? known.at(-1);
  return found ? { type: "word", word: found.word } : { type: "done" };
}

/** In per cent. */
function chanceOfSpotting({ word }: FoundWord, { spots, perLetter }: BotSettings): number {
  return Math.floor(spots * perLetter ** Math.max(0, word.length - EASY_LENGTH));
}

/** The points by which a bot falls short of `par` on average, given a hand's words, best first. */
export function shortfallOf(level: BotLevel, words: readonly FoundWord[], par: number): number {
  const settings = BOT_SETTINGS[level];
  let [shortfall, stillLooking] = [0, 1];
  for (const word of words.filter((it) => isKnown(it, settings.vocabulary))) {
    const plays = (stillLooking * chanceOfSpotting(word, settings)) / 100;
    shortfall += plays * Math.max(0, par - word.score);
    stillLooking -= plays;
  }
  return shortfall + stillLooking * par;
}

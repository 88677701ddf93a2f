// No filter is complete: players can report what gets through.
// The lists here are model-labelled.
import {
  collapseDuplicatesTransformer,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
  skipNonAlphabeticTransformer,
} from "obscenity";
import { BOT_LEVELS } from "#rules";
import { botName } from "#text/each/common";
import { hasHateCode } from "./hate-codes.ts";
import { isHateful } from "./hateful.ts";
import { swearsInOtherLanguage } from "./other-languages.ts";
import { hidesObscenity } from "./run-together.ts";
import { urgesSelfHarm } from "./self-harm.ts";
import { hiddenWordsIn, wordsIn, type Word } from "./words.ts";

const swearing = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

/** In every language, as plain letters. */
const BOT_NAMES = Object.values(botName).flatMap((nameOf) =>
  BOT_LEVELS.map((level) =>
    nameOf({ level })
      .normalize("NFD")
      .toLowerCase()
      .replace(/[^a-z]/g, ""),
  ),
);

const bots = new RegExpMatcher({
  // The transformers make one letter of a doubled one.
  blacklistedTerms: BOT_NAMES.map((name, id) => ({
    id,
    pattern: parseRawPattern(name.replace(/(.)\1/g, "$1")),
  })),
  blacklistMatcherTransformers: [
    ...(englishRecommendedTransformers.blacklistMatcherTransformers ?? []),
    skipNonAlphabeticTransformer(),
    collapseDuplicatesTransformer(),
  ],
});

/** Short words turn up inside people's names (Fukuda, Anushka, György), but these hardly do. */
const NEVER_BY_CHANCE = /^(fuck|cunt|slut|jizz|bitch|whore|pussy|\w{6,})$/;

/** Alone these are names, in English or in another language. */
const ALSO_NAMES = /^(dick|dyke|hooker|fu|bich)$/;

const INSULTING_START = /^(big|huge|tiny|bull|dumb|fat|horse|my|your|ur|suck|eat|x)+$/;
const INSULTING_END =
  /^(s|es|d|ed|ers?|[a-z]?y|ing|o|gots?|bag|face|head|hole|hub|star|sucker|lover|licker|you|off|x+)$/;

export function isOffensive(name: string): boolean {
  const [words, hidden] = [wordsIn(name), hiddenWordsIn(name)];
  return (
    isHateful(words, hidden) ||
    hasHateCode(name) ||
    urgesSelfHarm(words, hidden) ||
    swearsInOtherLanguage(name, words, hidden) ||
    [...words, ...hidden].some(hidesObscenity) ||
    words.some((word, index) => swears(word, words[index - 1], words[index + 1])) ||
    hidden.some((word) => swears(word))
  );
}

/** "Perfect bot", however it is spaced or spelt, but not "Richard Botha". */
export function passesForBot(name: string): boolean {
  const text = name.normalize("NFKD").replace(/\p{M}/gu, "");
  return bots
    .getAllMatches(text)
    .some(
      ({ startIndex, endIndex }) =>
        !/\p{L}/u.test(text.slice(0, startIndex) + text.slice(endIndex + 1)),
    );
}

function swears({ text }: Word, previous?: Word, next?: Word): boolean {
  return swearing.getAllMatches(text).some((match) => {
    const origin = originOf(match);
    const found = text.slice(match.startIndex, match.endIndex + 1);
    const [before, after] = [text.slice(0, match.startIndex), text.slice(match.endIndex + 1)].map(
      (part) => part.replace(/\P{L}/gu, ""),
    );
    if (ALSO_NAMES.test(found)) {
      // Beside an insult, it is not being used as a name.
      const [start, end] = [before || previous?.text, after || next?.text];
      const isInsult = INSULTING_START.test(start ?? "") || INSULTING_END.test(end ?? "");
      return found === origin && isInsult && standsAlone(before, after);
    }
    // The library also finds shortened spellings, which are far more often part of a name.
    const isSpeltOut = found.length >= Math.min(origin.length, 5) || /\P{L}/u.test(found);
    return (NEVER_BY_CHANCE.test(origin) && isSpeltOut) || standsAlone(before, after);
  });
}

function standsAlone(before = "", after = ""): boolean {
  return (!before || INSULTING_START.test(before)) && (!after || INSULTING_END.test(after));
}

function originOf(
  match: Parameters<typeof englishDataset.getPayloadWithPhraseMetadata>[0],
): string {
  return englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? "";
}

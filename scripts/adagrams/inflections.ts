import type { Part } from "#engines/adagrams/meaning-files.ts";

const CONSONANT_Y = /[^aeiou]y$/;
/** One syllable with a short vowel doubles its last letter (HOP), and so does a last G (REBLOG). */
const DOUBLES = /^(?:qu|[^aeiou])*[aeiou][^aeiouwxy]$|[^aeiou][aeiou]g$/;

function withS(word: string): string {
  if (CONSONANT_Y.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh|hero)$/.test(word) ? `${word}es` : `${word}s`;
}

function withEnding(word: string, ending: "ed" | "ing" | "er" | "est"): string {
  if (DOUBLES.test(word)) return `${word}${word.slice(-1)}${ending}`;
  if (ending === "ing") return `${word.replace(/ie$/, "y").replace(/([^eoy])e$/, "$1")}ing`;
  return CONSONANT_Y.test(word)
    ? `${word.slice(0, -1)}i${ending}`
    : `${word.replace(/e$/, "")}${ending}`;
}

/** What the regular endings would make of a word, whether or not English has them. */
export function regularForms(base: string, part: Part): string[] {
  if (part === "noun") return [withS(base)];
  if (part === "verb") return [withS(base), withEnding(base, "ed"), withEnding(base, "ing")];
  return part === "adj" ? [withEnding(base, "er"), withEnding(base, "est")] : [];
}

/** Whether the lemmatizer only cut off an ending that the base would spell otherwise: DIMES, CAPED. */
export function isMisspelt(word: string, base: string): boolean {
  const ending = word.startsWith(base) ? word.slice(base.length) : "";
  if (ending === "es") return !/[iosxz]$/.test(base);
  return /^(ed|ing|er|est)$/.test(ending) && DOUBLES.test(base);
}

// A name as a reader would take it: in words, and with its disguises off.

export interface Word {
  /** In lower case, without accents. Digits and signs that may stand for letters remain. */
  readonly text: string;
  readonly hadAccents: boolean;
}

const STANDS_FOR: Readonly<Record<string, string>> = {
  "0": "o",
  "1": "i",
  "3": "e",
  "4": "a",
  "5": "s",
  "7": "t",
  "@": "a",
  $: "s",
  "!": "i",
  "|": "i",
};

/** Cyrillic and Greek letters, each before the Latin one that it passes for. */
const LOOKALIKES = new Map(
  "аa сc еe һh іi јj кk ӏl оo рp ѕs уy хx αa εe ιi κk οo ρp υu"
    .split(" ")
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

const BETWEEN_WORDS = /[^\p{L}\p{M}\p{N}@$!*|(]+|(?<=\p{Ll})(?=\p{Lu})/u;

/** Split at capitals too. A word with no Latin letter is left out, since the lists are in Latin letters. */
export function wordsIn(name: string): Word[] {
  return parts(name.normalize("NFKD").split(BETWEEN_WORDS));
}

/** The other ways to read it: with capitals ignored ("sLuR"), and spelt out ("s.l.u.r"). */
export function hiddenWordsIn(name: string): Word[] {
  const whole = name.normalize("NFKD").toLowerCase().split(BETWEEN_WORDS);
  const speltOut = whole.map((part) => (part.length === 1 ? part : " ")).join("");
  return parts([...whole, ...speltOut.split(" ")]);
}

/** In lower case, without accents. */
export function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Only letters: "h1tl3r88" is "hitler". */
export function lettersOf(text: string): string {
  return text
    .replace(/^\d{2,}|\d{2,}$|!+$/g, "")
    .replace(/\P{L}/gu, (sign) => STANDS_FOR[sign] ?? "")
    .replace(/[^a-z]/g, (letter) => LOOKALIKES.get(letter) ?? letter);
}

/** A digit at either end may be a letter, or only a number. */
export function readingsOf(text: string): string[] {
  return [text, text.replace(/^\d+|\d+$/g, "")].map(lettersOf);
}

/** A pattern for any one entry of a list that is set apart by white space. */
export function anyOf(list: string): string {
  return `(?:${list.split(/\s+/).join("|")})`;
}

function parts(texts: readonly string[]): Word[] {
  return texts
    .filter((text) => /\p{Script=Latin}/u.test(text))
    .map((text) => ({
      text: folded(text),
      hadAccents: /\p{M}/u.test(text),
    }));
}

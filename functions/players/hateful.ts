// Model-labelled lists.
import { SLURS } from "#rules/slurs.ts";
import { anyOf, lettersOf, type Word } from "./words.ts";

/** Slurs that more people bear as a name. */
const ALSO_NAMES = new Set(["goy", "hebe", "hori", "kanaka", "mick", "nance", "nancy"]);

/** So many letters seldom come together by chance, across a space or inside a longer word. */
const LONG_SLURS = [...SLURS].filter((slur) => slur.length >= 7);

/** With an accent, a word this short is another language's: Mộng. */
const SHORT = 4;

const PEOPLES =
  anyOf(`jews? jewish muslims? moslems? arabs? gays? queers? lesbians? trans blacks whites asians
  africans mexicans indians pakistanis chinese russians ukrainians palestinians israelis kurds
  christians catholics hindus sikhs gypsies roma immigrants migrants refugees foreigners disabled
  women men (black|white|gay|brown)\\s?(people|folks?)`);
const HARM =
  anyOf(`kill gas hang lynch exterminate murder burn shoot nuke rape slaughter eradicate genocide
  hate death\\s?(to|2)`);

const HATRED = [
  `\\b(i|we|lets|x+)?(${HARM})\\s?((all|of|the|every|those|them)\\s?)*(${PEOPLES})x*\\b`,
  `(${PEOPLES})\\s?((must|should|will)\\s?(die|burn|hang)|(killer|slayer|hater|gasser)s?\\b)`,
  `(?<![wc])hitler|sieg\\s?heil|white\\s?power|ku\\s?klux|\\bkkk|pa?edophile|\\bpa?edos?\\b`,
  `\\b(neo|pro|proud|x+)?nazi(s|sm|fan|boy|girl|lover|x+)?\\b`,
].map((source) => new RegExp(source));

export function isHateful(words: readonly Word[], hidden: readonly Word[]): boolean {
  const sentences = [words, hidden].map((some) =>
    some.map(({ text }) => lettersOf(text)).join(" "),
  );
  const joined = sentences[0]?.replaceAll(" ", "") ?? "";
  return (
    [words, hidden].some((some) => some.some((word, index) => isSlur(word, some[index - 1]))) ||
    LONG_SLURS.some((slur) => joined.startsWith(slur) || joined.endsWith(slur)) ||
    HATRED.some((pattern) => sentences.some((sentence) => pattern.test(sentence)))
  );
}

function isSlur({ text, hadAccents }: Word, previous: Word | undefined): boolean {
  if (previous?.text === "van" && text === "dyke") return false;
  return [lettersOf(text), text.replace(/\P{L}/gu, "")].some(
    (word) => SLURS.has(word) && !ALSO_NAMES.has(word) && !(hadAccents && word.length <= SHORT),
  );
}

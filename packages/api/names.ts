import { ok, refuser, type Result } from "#rules/result.ts";
import * as t from "#text/refusals-names";

const refuse = /* @__PURE__ */ refuser(t);

export const MAX_NAME_LENGTH = 24;

/** Room for 24 joined emoji, but not for a tower of accents. */
const MAX_NAME_UNITS = 288;
const STACKED_MARKS = /\p{M}{5}/u;

/** Jamo, conjuncts and joined emoji can each make one "character" of any width. */
const MAX_BASES = { inACharacter: 5, inAName: 2 * MAX_NAME_LENGTH };
const basesIn = (text: string): number =>
  text.match(/[\p{L}\p{Extended_Pictographic}]/gu)?.length ?? 0;

const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Arabic, and the scripts of India and Sri Lanka. */
const JOINING_SCRIPT = String.raw`(?:[\u0600-\u06ff]|[\u0900-\u0dff])`;

/** Joiners and selectors where they change what is drawn: in emoji, and in the scripts that need them. */
const MEANINGFUL_INVISIBLES = new RegExp(
  [
    String.raw`(?<=\p{Extended_Pictographic})(?:\ufe0e|\ufe0f)|\ufe0f(?=\u20e3)`,
    String.raw`(?<=\p{Extended_Pictographic}(?:\ufe0f|\p{Emoji_Modifier})?)\u200d(?=\p{Extended_Pictographic})`,
    String.raw`(?<=${JOINING_SCRIPT})(?:\u200c|\u200d)(?=${JOINING_SCRIPT}| |$)`,
    String.raw`(?<=\p{Script=Han})\p{Variation_Selector}`,
    String.raw`(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{5}\u{e007f}`,
  ].join("|"),
  "gu",
);

/** Tidies a name and checks its shape. The server also refuses offensive ones. */
export function parseName(text: string): Result<string> {
  const name = text
    .normalize("NFC")
    .replace(/\p{Zs}+/gu, " ")
    .trim();
  if (name === "") return refuse("name-empty");
  if (name.length > MAX_NAME_UNITS || isTooWide(name)) {
    return refuse("name-too-long", { most: MAX_NAME_LENGTH });
  }
  const isUnreadable =
    INVISIBLE.test(name.replace(MEANINGFUL_INVISIBLES, "")) ||
    STACKED_MARKS.test(name) ||
    !/[\p{L}\p{N}\p{P}\p{S}]/u.test(name);
  return isUnreadable ? refuse("name-invisible") : ok(name);
}

function isTooWide(name: string): boolean {
  const characters = [...new Intl.Segmenter().segment(name)];
  return (
    characters.length > MAX_NAME_LENGTH ||
    basesIn(name) > MAX_BASES.inAName ||
    characters.some(({ segment }) => basesIn(segment) > MAX_BASES.inACharacter)
  );
}

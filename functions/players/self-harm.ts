// Names that urge their reader to harm themselves. The lists are model-labelled.
import { anyOf, readingsOf, type Word } from "./words.ts";

const HARM = anyOf(`kill hang neck shoot drown stab cut harm hurt starve poison gas burn rope end
  off unalive`);
const YOUR = anyOf("your youre ur yur yer yo you ya u thy");
const URGING = anyOf("go just please pls plz now youshould ushould hopeyou ihopeyou hopeu ihopeu");
const AFTERWARDS = anyOf("now please pls plz loser noob lol");

const PHRASES =
  anyOf(`${HARM}${YOUR}(self|selfs|selves|slef) (slit|slash|cut)${YOUR}(wrists?|throat)
  (end|take)${YOUR}(own)?life (commit|do)suicide drink(some)?bleach jumpoffa(bridge|cliff|roof)
  diein(a|the)(fire|hole|ditch) ${URGING}(and)?(die|kys) kys${AFTERWARDS}`);

/** A letter may come any number of times, and I for L, as in "kil", "kiiill" and "ki11". */
function howeverSpelt(source: string): RegExp {
  const repeated = (_: string, letter: string): string =>
    `(?:${letter === "l" ? "[il]" : letter}+)`;
  return new RegExp(source.replace(/([a-z])\1*/g, repeated));
}

/** Whole words only, so that "Upskill yourself" and "Diego Diez" pass. */
const URGE = howeverSpelt(`^x?${URGING}*${PHRASES}${AFTERWARDS}*x?$`);
/** Nothing harmless runs into this. */
const URGE_ANYWHERE = howeverSpelt(`(?<!s)kill${YOUR}sel(f|v)`);
/** Apart, its letters may be a name and an initial. */
const SHORT_FORM = howeverSpelt("^x?kysx?$");
/** "Go die", if its O were held. */
const HARMLESS = "goodie";

export function urgesSelfHarm(words: readonly Word[], hidden: readonly Word[]): boolean {
  const says = (pattern: RegExp, text: string): boolean =>
    readingsOf(text).some((letters) => letters !== HARMLESS && pattern.test(letters));
  return (
    [...words, ...hidden].some(({ text }) => says(SHORT_FORM, text) || says(URGE_ANYWHERE, text)) ||
    runsOf(words).some((run) => says(URGE, run))
  );
}

/** Every stretch of neighbouring words, joined, since a space may fall anywhere. */
function runsOf(words: readonly Word[]): string[] {
  return words.flatMap((_, first) => {
    let run = "";
    return words.slice(first).map(({ text }) => (run += text));
  });
}

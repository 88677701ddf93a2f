// Spells out the words of a Hunspell dictionary: stems in `index.dic`, and affixes in `index.aff`.
import { read } from "../sources.ts";

/** One line of the dictionary, in its own spelling. */
export interface Family {
  readonly stem: string;
  /** Some may come twice. */
  readonly forms: readonly string[];
}

interface Affix {
  readonly isPrefix: boolean;
  readonly strip: string;
  readonly add: string;
  /** The affixes that may follow this one. */
  readonly flags: readonly string[];
  readonly condition: RegExp;
}

/** `isWanted` chooses among the affixes, by their flags. */
export function familiesIn(folder: URL, isWanted: (flag: string) => boolean): Family[] {
  const rules = read("index.aff", folder)
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const setting = (name: string): string => rules.find(([key]) => key === name)?.[1] ?? "";
  const oneFlag = setting("FLAG") === "long" ? /../gu : /./gu;
  const flagsOf = (text = ""): string[] => text.match(oneFlag) ?? [];

  const affixes = new Map<string, Affix[]>();
  for (const [kind, flag = "", strip = "", added = "", condition] of rules) {
    if ((kind !== "PFX" && kind !== "SFX") || !condition || !isWanted(flag)) continue;
    const [add = "", flags] = added.split("/");
    const isPrefix = kind === "PFX";
    const alike = affixes.get(flag) ?? [];
    alike.push({
      isPrefix,
      strip: strip === "0" ? "" : strip,
      add: add === "0" ? "" : add,
      flags: flagsOf(flags),
      condition: RegExp(isPrefix ? `^${condition}` : `${condition}$`),
    });
    affixes.set(flag, alike);
  }

  function formsOf(word: string, flags: readonly string[]): string[] {
    const forms = flags.includes(needsAffix) ? [] : [word];
    const prefixes: Affix[] = [];
    for (const flag of flags) {
      for (const affix of affixes.get(flag) ?? []) {
        const { isPrefix, strip, add, condition } = affix;
        if (!(isPrefix || word.endsWith(strip)) || !condition.test(word)) continue;
        if (isPrefix) prefixes.push(affix);
        else forms.push(...formsOf(word.slice(0, word.length - strip.length) + add, affix.flags));
      }
    }
    const prefixed = prefixes.flatMap(({ strip, add }) =>
      forms.filter((it) => it.startsWith(strip)).map((it) => add + it.slice(strip.length)),
    );
    return forms.concat(prefixed);
  }

  const needsAffix = setting("NEEDAFFIX");
  // A word that must keep its case is the symbol of a unit.
  const barred = [setting("FORBIDDENWORD"), setting("KEEPCASE")];
  return read("index.dic", folder)
    .split("\n")
    .flatMap((line) => {
      const [stem = "", text] = line.trim().split("/");
      const flags = flagsOf(text);
      const isWord = /^\p{Ll}+$/u.test(stem) && !flags.some((flag) => barred.includes(flag));
      return isWord ? { stem, forms: formsOf(stem, flags) } : [];
    });
}

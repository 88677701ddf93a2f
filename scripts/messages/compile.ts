// Turns a message into a function that needs nothing but `Intl`, so it can be put wherever it is used.
import {
  TYPE,
  type MessageFormatElement,
  type NumberElement,
  type PluralElement,
} from "@formatjs/icu-messageformat-parser";
import type { Message } from "./catalogues.ts";
import { tagsOf, valuesOf } from "./signature.ts";

const quoted = (value: unknown): string => JSON.stringify(value);

const NUMBER_STYLES: Readonly<Record<string, Intl.NumberFormatOptions>> = {
  percent: { style: "percent" },
  integer: { maximumFractionDigits: 0 },
};

/** The source of the function. A message with tags gives a list of texts and `[tag, text]` pairs. */
export function compile(message: Message, locale: string): string {
  const hasTags = tagsOf(message).length > 0;

  /** `count` is what a `#` stands for. */
  function sequence(elements: Message, count: string, asList: boolean): string {
    const pieces = elements.map((element) => {
      const isList = asList && "options" in element;
      return (isList ? "..." : "") + piece(element, count, isList);
    });
    return asList ? `[${pieces.join()}]` : pieces.join("+") || '""';
  }

  function piece(element: MessageFormatElement, count: string, asList: boolean): string {
    switch (element.type) {
      case TYPE.literal:
        return quoted(element.value);
      case TYPE.argument:
        return `v.${element.value}`;
      case TYPE.pound:
        return `${count}.toLocaleString(${quoted(locale)})`;
      case TYPE.number:
        return `v.${element.value}.toLocaleString(${quoted(locale)}${numberOptions(element)})`;
      case TYPE.tag:
        if (tagsOf(element.children).length > 0) throw new Error("Tags can't be nested.");
        return `[${quoted(element.value)},${sequence(element.children, count, false)}]`;
      case TYPE.select:
        return choice(element.options, count, asList, (name) => {
          return `v.${element.value}===${name === "true" ? name : quoted(name)}`;
        });
      case TYPE.plural:
        return plural(element, asList);
      default:
        throw new Error("Give a date or a time as text that has been formatted.");
    }
  }

  function plural({ value, offset, options, pluralType }: PluralElement, asList: boolean): string {
    const count = offset ? `(v.${value}-${offset})` : `v.${value}`;
    const type = pluralType === "ordinal" ? ',{type:"ordinal"}' : "";
    const form = `new Intl.PluralRules(${quoted(locale)}${type}).select(${count})`;
    return choice(options, count, asList, (name) =>
      name.startsWith("=") ? `v.${value}==${name}` : `${form}===${quoted(name)}`,
    );
  }

  function choice(
    { other, ...cases }: PluralElement["options"],
    count: string,
    asList: boolean,
    test: (name: string) => string,
  ): string {
    const exactFirst = Object.entries(cases).sort(([a], [b]) => Number(b < "A") - Number(a < "A"));
    const tests = exactFirst.map(
      ([name, { value }]) => `${test(name)}?${sequence(value, count, asList)}:`,
    );
    return `(${tests.join("")}${sequence(other?.value ?? [], count, asList)})`;
  }

  return `${valuesOf(message).length > 0 ? "v" : "()"}=>${sequence(message, "", hasTags)}`;
}

function numberOptions({ style }: NumberElement): string {
  if (!style) return "";
  const options = typeof style === "string" ? NUMBER_STYLES[style] : style.parsedOptions;
  if (!options) throw new Error(`A number has no style called ${quoted(style)}.`);
  return `,${quoted(options)}`;
}

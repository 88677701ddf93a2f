// What a message takes and gives, which must be the same in every language.
import { TYPE, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import type { Message } from "./catalogues.ts";

/** Every element, however deep. */
export function elementsOf(message: Message): MessageFormatElement[] {
  return message.flatMap((element) => {
    if (element.type === TYPE.tag) return [element, ...elementsOf(element.children)];
    const cases = "options" in element ? Object.values(element.options) : [];
    return [element, ...cases.flatMap(({ value }) => elementsOf(value))];
  });
}

export function tagsOf(message: Message): string[] {
  const tags = elementsOf(message).filter((element) => element.type === TYPE.tag);
  return [...new Set(tags.map(({ value }) => value))].sort();
}

function typeOf(element: MessageFormatElement): string | undefined {
  if (element.type === TYPE.number || element.type === TYPE.plural) return "number";
  if (element.type === TYPE.select && "true" in element.options) return "boolean";
  if (element.type === TYPE.select || element.type === TYPE.argument) return "string";
  return undefined;
}

/** Each with its type: `count: number`. */
export function valuesOf(message: Message): string[] {
  const values = elementsOf(message).flatMap((element) => {
    const type = typeOf(element);
    return type && "value" in element ? [`${element.value}: ${type}`] : [];
  });
  return [...new Set(values)].sort();
}

/** As a TypeScript type: `(values: { count: number }) => string`. */
export function signatureOf(message: Message): string {
  const fields = valuesOf(message).join("; ");
  const tags = tagsOf(message).map((tag) => JSON.stringify(tag));
  const result = tags.length ? `(string | [tag: ${tags.join(" | ")}, text: string])[]` : "string";
  return `(${fields && `values: { ${fields} }`}) => ${result}`;
}

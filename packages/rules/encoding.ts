/** Reads UTF-8, and UTF-16 that has a byte-order mark. Any other byte becomes U+FFFD. */
export { legacyHookDecode as decodeText } from "@exodus/bytes/encoding-lite.js";

/** Why decoded text is garbled, to follow "The file is"; `undefined` if it is not. */
export function encodingFault(text: string): string | undefined {
  if (text.includes("\0"))
    return "not plain text, or is UTF-16 without a byte-order mark. Save it as UTF-8.";
  if (text.includes("\uFFFD"))
    return "in an encoding that can't be read, such as ANSI. Save it as UTF-8.";
  return undefined;
}

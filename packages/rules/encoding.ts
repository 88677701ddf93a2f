/** Reads UTF-8, and UTF-16 that has a byte-order mark. Any other byte becomes U+FFFD. */
export { legacyHookDecode as decodeText } from "@exodus/bytes/encoding-lite.js";

/** Why decoded text is garbled; `undefined` if it is not. */
export function encodingFault(text: string): "not-text" | "encoding" | undefined {
  if (text.includes("\0")) return "not-text";
  return text.includes("\uFFFD") ? "encoding" : undefined;
}

import { withLanguage } from "#api/languages.ts";
import { language } from "#text/language";

/** A page's address in the reader's language. What is sent to someone else names no language. */
export function linkTo(address: string): string {
  return address.startsWith("/") ? withLanguage(address, language()) : address;
}

import { goto } from "$app/navigation";
import { page } from "$app/state";
import { withLanguage, withoutLanguage } from "#api/languages.ts";
import { language } from "#text/language";

/** A page's address in the reader's language. What is sent to someone else names no language. */
export function linkTo(address: string): string {
  return address.startsWith("/") ? withLanguage(address, language()) : address;
}

export function goTo(address: string, options?: Parameters<typeof goto>[1]): Promise<void> {
  return goto(linkTo(address), options);
}

/** The path of the page on show, without its language. */
export function currentPath(): string {
  return withoutLanguage(page.url.pathname);
}

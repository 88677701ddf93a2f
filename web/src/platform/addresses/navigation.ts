// SvelteKit's router, for code that writes addresses without their language.
import { goto } from "$app/navigation";
import { page } from "$app/state";
import { withoutLanguage } from "#api/languages.ts";
import { linkTo } from "./links.ts";

export function goTo(address: string, options?: Parameters<typeof goto>[1]): Promise<void> {
  return goto(linkTo(address), options);
}

export function currentPath(): string {
  return withoutLanguage(page.url.pathname);
}

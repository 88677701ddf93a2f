import { redirect } from "@sveltejs/kit";
import { movedTo } from "#api/addresses.ts";
import { withoutLanguage } from "#api/languages.ts";
import { linkTo } from "#web/platform/addresses/links.ts";
import type { PageLoad } from "./$types";

export const entries = (): { path: string }[] => [{ path: "404" }];

export const load: PageLoad = ({ url }) => {
  const path = withoutLanguage(url.pathname);
  // The query can't be read while the page for no page is prerendered.
  const target = movedTo(path) && movedTo(path, url.search.slice(1));
  if (target) redirect(301, linkTo(target));
};

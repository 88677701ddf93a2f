import { redirect } from "@sveltejs/kit";
import { movedTo } from "#api/addresses.ts";
import type { PageLoad } from "./$types";

export const entries = (): { path: string }[] => [{ path: "404" }];

export const load: PageLoad = ({ url }) => {
  // The query can't be read while the page for no page is prerendered.
  const target = movedTo(url.pathname) && movedTo(url.pathname, url.search.slice(1));
  if (target) redirect(301, target);
};

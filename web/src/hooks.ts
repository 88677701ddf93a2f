import type { Reroute } from "@sveltejs/kit";
import { movedTo } from "#api/addresses.ts";
import { withoutLanguage } from "#api/languages.ts";

export const reroute: Reroute = ({ url }) => {
  const path = withoutLanguage(url.pathname);
  // An old address may fit a route that no longer has it. The route for no page sends it on.
  return movedTo(path) ? "/404" : path;
};

import type { Reroute } from "@sveltejs/kit";
import { movedTo } from "#api/addresses.ts";

/** An old address may fit a route that no longer has it. The route for no page sends it on. */
export const reroute: Reroute = ({ url }) => movedTo(url.pathname) && "/404";

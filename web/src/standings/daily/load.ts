import type { Today } from "#api";
import { api } from "#web/platform/api.ts";
import { asAnyone, session } from "#web/session/session.svelte.ts";
import { untouchedDay } from "./progress.ts";

export function loadToday(): Promise<Today> {
  return asAnyone(async () => (session.token ? api.today() : untouchedDay(api.serverNow())));
}

// The local referee runs here, so that neither a bot nor the dictionary ever holds up the page.
import { ApiError } from "#api/transport.ts";
import { playBots } from "#engines/bots.ts";
import { localReferee } from "#referee/local.ts";
import type { LocalReferee } from "#referee/referee.ts";
import * as t from "#text/play";
import { isOffline } from "#web/platform/loading/faults.ts";
import { serve } from "#web/platform/workers/serve.ts";
import { deviceStore } from "./store.ts";
import { TABS_CHANNEL } from "./tabs.ts";

export type Calls = Omit<LocalReferee, "follow" | "now">;

export interface Outcome {
  readonly value?: unknown;
  /** An `ApiError`, which would not keep its fields on the way. `null` if a file was not loaded. */
  readonly failure?: readonly [status: number, code: string, detail: string] | null;
  /** The matches that storage would not take. */
  readonly unsaved: readonly string[];
}

const store = deviceStore();
const tabs = new BroadcastChannel(TABS_CHANNEL);

const referee = localReferee({
  playBots,
  store: {
    read: store.read,
    async write(match) {
      const wasWritten = await store.write(match);
      if (wasWritten) tabs.postMessage({ id: match.id, version: match.version });
      return wasWritten;
    },
  },
});

function failureOf(error: unknown): Outcome["failure"] {
  if (error instanceof ApiError) return [error.status, error.code, error.message];
  // An engine or the dictionary could not be fetched.
  if (isOffline(error)) return null;
  console.error(error);
  return [500, "failed", t.wentWrong()];
}

export async function callReferee(name: keyof Calls, args: unknown[]): Promise<Outcome> {
  const method = referee[name] as (...args: unknown[]) => Promise<unknown>;
  const outcome = await method(...args).then(
    (value) => ({ value }),
    (error: unknown) => ({ failure: failureOf(error) }),
  );
  return { ...outcome, unsaved: [...store.unsaved.keys()] };
}

serve(callReferee);

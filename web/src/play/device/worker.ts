// The local referee runs here, so that neither a bot nor the dictionary ever holds up the page.
import { ApiError } from "#api/transport.ts";
import { playBots } from "#engines/bots.ts";
import { localReferee } from "#referee/local.ts";
import { isOffline } from "#web/platform/loading/faults.ts";
import { CHANNEL, NOT_LOADED, type Call, type Reply } from "./messages.ts";
import { deviceStore } from "./store.ts";

const store = deviceStore();
const tabs = new BroadcastChannel(CHANNEL);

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

function failureOf(error: unknown): Reply["failure"] {
  if (error instanceof ApiError) return [error.status, error.code, error.message];
  // An engine or the dictionary could not be fetched.
  if (isOffline(error)) return NOT_LOADED;
  console.error(error);
  return [500, "failed", "Something went wrong in this game."];
}

// WebKit may evaluate this module twice. The first referee stays, with what it could not save.
self.onmessage ??= async ({ data: { number, name, args } }: MessageEvent<Call>) => {
  const call = referee[name] as (...args: unknown[]) => Promise<unknown>;
  const outcome = await call(...args).then(
    (value) => ({ value }),
    (error: unknown) => ({ failure: failureOf(error) }),
  );
  postMessage({ number, ...outcome, unsaved: [...store.unsaved.keys()] } satisfies Reply);
};

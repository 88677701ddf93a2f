// The page's end of the local referee, which runs in a worker.
import { ApiError } from "#api/transport.ts";
import { followClock } from "#referee/clock.ts";
import type { LocalReferee } from "#referee/referee.ts";
import * as t from "#text/play";
import { connect, type Connection } from "#web/platform/workers/connect.ts";
import { TABS_CHANNEL } from "./tabs.ts";
import { unsaved } from "./unsaved.svelte.ts";
import type { callReferee, Calls, Outcome } from "./worker.ts";

let worker: Connection<typeof callReferee> | undefined;

/** Ends the worker, with whatever it could not save. The next call starts another. */
export function stopWorker(): void {
  worker?.stop();
  worker = undefined;
}

async function callWorker(name: keyof Calls, args: unknown[]): Promise<unknown> {
  const called = (worker ??= connect(
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  ));
  const outcome = await called
    .call((referee) => referee(name, args))
    .catch((): Outcome => ({ failure: null, unsaved: [] }));
  const isCurrent = called === worker;
  if (isCurrent) unsaved.ids = outcome.unsaved;
  if (outcome.failure === undefined) return outcome.value;
  if (outcome.failure) throw new ApiError(...outcome.failure);
  // A worker remembers a failed import, so the next try needs a new one.
  if (isCurrent && unsaved.ids.length === 0) stopWorker();
  throw new ApiError(0, "offline", t.notLoaded());
}

function inWorker<Name extends keyof Calls>(name: Name): Calls[Name] {
  return ((...args: unknown[]) => callWorker(name, args)) as Calls[Name];
}

export const deviceReferee: LocalReferee = {
  create: inWorker("create"),
  createFrom: inWorker("createFrom"),
  read: inWorker("read"),
  move: inWorker("move"),
  undo: inWorker("undo"),
  record: inWorker("record"),
  rematch: inWorker("rematch"),
  now: () => Date.now(),
  follow(follower) {
    const clock = followClock(follower, () => Date.now());
    const tabs = new BroadcastChannel(TABS_CHANNEL);
    tabs.onmessage = ({ data }: MessageEvent<{ id: string; version: number }>) => {
      if (data.id === follower.latest.id) follower.noteVersion(data.version);
    };
    return {
      stop() {
        clock.stop();
        tabs.close();
      },
    };
  },
};

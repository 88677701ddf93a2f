// The page's end of the local referee, which runs in a worker.
import { ApiError } from "#api/transport.ts";
import { followClock } from "#referee/clock.ts";
import type { LocalReferee } from "#referee/referee.ts";
import { CHANNEL, NOT_LOADED, type Call, type Calls, type Reply } from "./messages.ts";

let worker: Worker | undefined;
let calls = 0;
let unsaved = $state.raw<readonly string[]>([]);
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const waiting = new Map<number, (reply: Pick<Reply, "value" | "failure">) => void>();

/** Whether storage is blocked or full, so that this match ends with the page. */
export function isUnsaved(id: string): boolean {
  return unsaved.includes(id);
}

/** Ends the worker, with whatever it could not save. The next call starts another. */
export function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
  for (const settle of waiting.values()) settle({ failure: NOT_LOADED });
}

function startWorker(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onerror = (event) => {
    event.preventDefault();
    stopWorker();
  };
  started.onmessage = ({ data }: MessageEvent<Reply>) => {
    unsaved = data.unsaved;
    waiting.get(data.number)?.(data);
    // A worker remembers a failed import, so the next try needs a new one.
    if (data.failure?.[0] === 0 && unsaved.length === 0) stopWorker();
  };
  return started;
}

function inWorker<Name extends keyof Calls>(name: Name): Calls[Name] {
  const call = (...args: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const number = ++calls;
      waiting.set(number, ({ value, failure }) => {
        waiting.delete(number);
        if (failure) reject(new ApiError(...failure));
        else resolve(value);
      });
      worker ??= startWorker();
      worker.postMessage({ number, name, args } satisfies Call);
    });
  return call as Calls[Name];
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
    const tabs = new BroadcastChannel(CHANNEL);
    tabs.onmessage = ({ data }: MessageEvent<{ id: string; version: number }>) => {
      if (data.id === follower.latest.id) follower.hear(data.version);
    };
    return {
      stop() {
        clock.stop();
        tabs.close();
      },
    };
  },
};

import { wrap, type Remote } from "comlink";

/** The page's end of a worker that has called `serve`. */
export interface Connection<Api> {
  /** Rejects if the worker can't be loaded, or is stopped before it answers. */
  call<Answer>(use: (api: Remote<Api>) => Promise<Answer>): Promise<Answer>;
  stop(): void;
}

export function connect<Api>(worker: Worker): Connection<Api> {
  const api = wrap<Api>(worker);
  // Comlink itself would wait for ever on a worker that has gone.
  let giveUp: () => void;
  const stopped = new Promise<never>((_, reject) => (giveUp = reject));

  function stop(): void {
    worker.terminate();
    giveUp();
  }

  worker.onerror = (event) => {
    event.preventDefault();
    stop();
  };
  return { call: (use) => Promise.race([use(api), stopped]), stop };
}

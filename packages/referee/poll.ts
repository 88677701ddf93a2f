const TICK_MS = 500;

export interface Polling {
  /** Asks for a read ahead of its time, but no sooner than `pauseMs` after the last one ended. */
  readonly hurry: (pauseMs?: number) => void;
  readonly stop: () => void;
}

/**
 * Reads something again and again, one read at a time. `pause` gives the milliseconds to leave
 * after the last, and is asked afresh at each tick. `read` must not reject.
 */
export function poll(read: () => Promise<unknown>, pause: () => number): Polling {
  let readAt = performance.now();
  let hurriedPause = Infinity;

  function tick(): void {
    if (performance.now() - readAt < Math.min(pause(), hurriedPause)) return;
    readAt = hurriedPause = Infinity;
    void read().then(() => (readAt = performance.now()));
  }

  const timer = setInterval(tick, TICK_MS);
  return {
    hurry(pauseMs = 0) {
      hurriedPause = Math.min(hurriedPause, pauseMs);
      tick();
    },
    stop: () => clearInterval(timer),
  };
}

/** Keeps the screen on until the function that it gives is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  // A browser lets go of the lock whenever the page is hidden. It may refuse it, and plain HTTP has none.
  function ask(): void {
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
  }

  ask();
  document.addEventListener("visibilitychange", ask);
  return () => {
    document.removeEventListener("visibilitychange", ask);
    void lock?.then((held) => held?.release());
  };
}
